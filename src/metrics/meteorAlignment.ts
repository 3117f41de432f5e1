const BEAM = 40;

/** Hypothesis token `i` stands for reference token `j`. */
export interface Match {
  i: number;
  j: number;
  exact: boolean;
}

interface State {
  matches: Match[];
  exact: number;
  chunks: number;
  distance: number;
  /** The hypothesis position that would continue the open chunk. */
  next?: number;
}

/** For each reference position: the equal hypothesis tokens, then those that only share its stem. */
function findCandidates(hypothesis: string[], reference: string[], stemOf: (token: string) => string): Match[][] {
  const identical = hypothesis.length === reference.length && hypothesis.every((token, i) => token === reference[i]);
  const stems = identical ? [] : hypothesis.map(stemOf);
  return reference.map((token, j) => {
    const stem = stemOf(token);
    const equal: Match[] = [];
    const related: Match[] = [];
    hypothesis.forEach((other, i) => {
      if (other === token) equal.push({ i, j, exact: true });
      else if (stems[i] === stem) related.push({ i, j, exact: false });
    });
    return [...equal, ...related];
  });
}

function take(state: State, match: Match): State {
  return {
    matches: [...state.matches, match],
    exact: state.exact + Number(match.exact),
    chunks: state.chunks + Number(state.next !== undefined && state.next !== match.i),
    distance: state.distance,
    next: match.i + 1,
  };
}

function closeChunk(state: State): State {
  return state.next === undefined ? state : { ...state, chunks: state.chunks + 1, next: undefined };
}

function best(states: State[]): State[] {
  return states.sort((a, b) => b.exact - a.exact || a.chunks - b.chunks || a.distance - b.distance).slice(0, BEAM);
}

/** Every way on from `state`: each free candidate, then none. */
function branch(state: State, candidates: Match[]): State[] {
  const branches: State[] = [];
  for (const match of candidates) {
    if (state.matches.some(({ i }) => i === match.i)) continue;
    branches.push(take(state, match));
    // METEOR 1.5 charges the distance to the later branches and not to this one. Its scores depend on that.
    state.distance += Math.abs(match.i - match.j);
  }
  return [...branches, closeChunk(state)];
}

/** METEOR 1.5's beam search for the alignment with the most exact matches in the fewest chunks. */
export function align(
  hypothesis: string[],
  reference: string[],
  stemOf: (token: string) => string,
): { matches: Match[]; chunks: number } {
  const candidates = findCandidates(hypothesis, reference, stemOf);
  const uses = new Uint32Array(hypothesis.length);
  for (const { i } of candidates.flat()) uses[i]++;

  let states: State[] = [{ matches: [], exact: 0, chunks: 0, distance: 0 }];
  for (const options of candidates) {
    const fixed = options.length === 1 && uses[options[0].i] === 1 ? options[0] : undefined;
    states = best(states).flatMap((state) =>
      fixed
        ? { ...take(state, fixed), distance: state.distance + Math.abs(fixed.i - fixed.j) }
        : branch(state, options),
    );
  }
  return best(best(states).map(closeChunk))[0];
}
