/** Shown wherever a joint model is saved or downloaded. */
export const JOINT_MODEL_NOTICE =
  "A joint model’s file holds the entity names and question templates of its training data. " +
  "Share it only where you would share the data.";
