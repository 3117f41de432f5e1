/** How to ask for one kind of answer, and how to mention it without its name. Both are best first; S is the subject. */
export interface Wording {
  questions: string[];
  phrases: string[];
}

/** One way to name a relation, in spaced words. */
export interface Naming {
  name: string;
  /** How often it is typed, beside the relation's other namings. */
  weight: number;
  wording(answerKind: string): Wording;
}

export interface Relation {
  /** Kinds of subject. */
  from: string[];
  /** Kinds of answer. A kind that is listed twice is twice as likely. */
  to: string[];
  namings: Naming[];
}
