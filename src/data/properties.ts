import { forwardProperty } from "./ids.ts";
import type { Names } from "./names.ts";

/** English labels of common Wikidata properties (CC0). */
const PROPERTY_LABELS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    P6: "head of government",
    P17: "country",
    P19: "place of birth",
    P20: "place of death",
    P21: "sex or gender",
    P22: "father",
    P25: "mother",
    P26: "spouse",
    P27: "country of citizenship",
    P30: "continent",
    P31: "instance of",
    P35: "head of state",
    P36: "capital",
    P37: "official language",
    P38: "currency",
    P39: "position held",
    P40: "child",
    P47: "shares border with",
    P50: "author",
    P53: "family",
    P54: "member of sports team",
    P57: "director",
    P58: "screenwriter",
    P59: "constellation",
    P61: "discoverer or inventor",
    P69: "educated at",
    P84: "architect",
    P86: "composer",
    P101: "field of work",
    P102: "member of political party",
    P103: "native language",
    P106: "occupation",
    P108: "employer",
    P112: "founded by",
    P115: "home venue",
    P118: "league",
    P119: "place of burial",
    P123: "publisher",
    P127: "owned by",
    P131: "located in the administrative territorial entity",
    P135: "movement",
    P136: "genre",
    P138: "named after",
    P140: "religion",
    P144: "based on",
    P149: "architectural style",
    P155: "follows",
    P156: "followed by",
    P159: "headquarters location",
    P161: "cast member",
    P162: "producer",
    P166: "award received",
    P169: "chief executive officer",
    P170: "creator",
    P171: "parent taxon",
    P172: "ethnic group",
    P175: "performer",
    P176: "manufacturer",
    P178: "developer",
    P179: "part of the series",
    P184: "doctoral advisor",
    P186: "made from material",
    P264: "record label",
    P272: "production company",
    P276: "location",
    P279: "subclass of",
    P287: "designed by",
    P361: "part of",
    P364: "original language of film or TV show",
    P397: "parent astronomical body",
    P400: "platform",
    P403: "mouth of the watercourse",
    P407: "language of work or name",
    P413: "position played on team",
    P449: "original broadcaster",
    P452: "industry",
    P463: "member of",
    P495: "country of origin",
    P509: "cause of death",
    P527: "has part",
    P551: "residence",
    P569: "date of birth",
    P570: "date of death",
    P571: "inception",
    P577: "publication date",
    P607: "conflict",
    P610: "highest point",
    P641: "sport",
    P676: "lyrics by",
    P710: "participant",
    P737: "influenced by",
    P740: "location of formation",
    P749: "parent organization",
    P800: "notable work",
    P921: "main subject",
    P1082: "population",
    P1303: "instrument",
    P1376: "capital of",
    P1412: "languages spoken, written or signed",
    P3373: "sibling",
  }),
);

/** Words by which a column of relations is known. */
export const COMMON_RELATIONS: ReadonlySet<string> = new Set([
  ...PROPERTY_LABELS.values(),
  ...`is has type class category kind role job profession title name age born died birthplace nationality ethnicity
    gender parent parents children husband wife friend knows likes wrote directed founded owns contains treats causes
    institution school location city language year color colour price manager owner religion currency department email`.split(
    /\s+/,
  ),
]);

const NO_NOUN =
  /^(?:has|is|located|contains|follows|crosses|depicts|replaces)\b|\b(?:of|by|at|in|on|to|for|from|after|with)$/;

/** The label of P19 or the like. R19 reads the property backwards: London is the "place of birth of" Ada. */
export function propertyLabel(id: string, names?: Names): string | undefined {
  const forward = forwardProperty(id);
  const label = names?.get(forward)?.label ?? PROPERTY_LABELS.get(forward) ?? names?.get(id)?.label;
  if (!label || id === forward) return label;
  return NO_NOUN.test(label) ? `${label} (reversed)` : `${label} of`;
}
