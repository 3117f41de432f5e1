export interface Entity {
  label: string;
  id?: string;
  description?: string;
  /** The entity's type, such as "human". */
  domain?: string;
}

/** A path `e1 -r1-> e2 ... en`. With a question it is also an example to train or score on. */
export interface Row {
  entities: Entity[];
  relations: string[];
  question?: string;
  /** Every right answer, where the source lists them. */
  answers?: string[];
}

/** The label of an entity whose name is not known. */
export const UNKNOWN_LABEL = "?";
