import { InputError } from "../errors.ts";
import type { FileProblem } from "./dataset.ts";

/** A file that gave no row, with what a front end needs to offer a way out. */
export class UnusableFile extends InputError {
  readonly problem: FileProblem;

  constructor(problem: FileProblem) {
    super(problem.reason);
    this.problem = problem;
  }
}
