/** How a relation is put into words. */
export interface LexiconEntry {
  /** Its names, as lower-case words with spaces. */
  names: string[];
  /** What its object is to its subject. The default is the name by which it was found. */
  noun?: string;
  /** Said of the subject, and followed by the object. */
  verb: string;
  /** Takes the place of `verb` when the subject is a person. */
  verbOfPerson?: string;
  /** Follows "has a wife", to say that she shares the object. The default is "with the same NOUN". */
  same?: string;
  subjectType?: string;
  objectType?: string;
}

const entry = (names: string, wording: Omit<LexiconEntry, "names">): LexiconEntry => ({
  names: names.split(", "),
  ...wording,
});
const ofPerson = (names: string, wording: Omit<LexiconEntry, "names">) =>
  entry(names, { subjectType: "person", ...wording });
const madeBy = (noun: string, participle: string, objectType?: string) =>
  entry(`${noun}, ${participle} by`, { noun, verb: `was ${participle} by`, objectType });

export const LEXICON_ENTRIES: LexiconEntry[] = [
  // The 13 relations of FB13, with their everyday names.
  ofPerson("place of birth, birthplace, birth place, born in, born at, born", {
    noun: "place of birth",
    verb: "was born in",
    same: "born in the same place",
    objectType: "place",
  }),
  ofPerson("place of death, deathplace, death place, died in, died at, died", {
    noun: "place of death",
    verb: "died in",
    same: "who died in the same place",
    objectType: "place",
  }),
  ofPerson("cause of death, death cause, died of, died from", {
    noun: "cause of death",
    verb: "died of",
    same: "who died of the same cause",
  }),
  ofPerson("children, child, parent of, father of, mother of", {
    noun: "child",
    verb: "is a parent of",
    objectType: "person",
  }),
  ofPerson("parents, parent, child of, son of, daughter of", {
    noun: "parent",
    verb: "is a child of",
    objectType: "person",
  }),
  ofPerson("spouse, spouse s, married to, married, spouse of", {
    noun: "spouse",
    verb: "is married to",
    objectType: "person",
  }),
  ofPerson("ethnicity, ethnic group", {
    noun: "ethnicity",
    verb: "belongs to the ethnic group",
    same: "of the same ethnicity",
  }),
  ofPerson("gender, sex, sex or gender", { noun: "gender", verb: "is", same: "of the same gender" }),
  ofPerson("institution", { verb: "is affiliated with", same: "at the same institution" }),
  // Buildings and events have locations too, so this one does not make its subject a person.
  entry("location, located in, located at", {
    noun: "location",
    verb: "is located in",
    verbOfPerson: "has lived in",
    same: "in the same place",
    objectType: "place",
  }),
  ofPerson("nationality", { verb: "has the nationality", same: "of the same nationality", objectType: "country" }),
  ofPerson("profession, occupation, works as", {
    noun: "profession",
    verb: "works as a",
    same: "in the same profession",
  }),
  ofPerson("religion", { verb: "follows the religion", same: "of the same religion" }),

  ofPerson("wife, husband", { verb: "is married to", objectType: "person" }),
  ofPerson("father, mother", { verb: "is a child of", objectType: "person" }),
  ofPerson("sibling, siblings, sibling of", { noun: "sibling", verb: "is a sibling of", objectType: "person" }),
  ofPerson("birthtime, date of birth, birth date, birthdate, birthday, born on", {
    noun: "date of birth",
    verb: "was born in",
    same: "born at the same time",
    objectType: "time",
  }),
  ofPerson("date of death, death date, died on", { noun: "date of death", verb: "died in", objectType: "time" }),
  ofPerson("country of citizenship, citizenship, citizen of", {
    noun: "country of citizenship",
    verb: "is a citizen of",
    same: "from the same country",
    objectType: "country",
  }),
  ofPerson("residence, lives in, places lived", {
    noun: "place of residence",
    verb: "lives in",
    same: "who lives in the same place",
    objectType: "place",
  }),
  ofPerson("educated at, alma mater, studied at, graduated from", {
    noun: "place of education",
    verb: "was educated at",
    same: "educated at the same place",
    objectType: "institution",
  }),
  ofPerson("employer, works for, works at, employed by", { noun: "employer", verb: "works for" }),
  entry("manager, reports to", { noun: "manager", verb: "reports to", objectType: "person" }),
  ofPerson("knows", { noun: "acquaintance", verb: "knows", objectType: "person" }),
  ofPerson("friend, friend of, friends with", { noun: "friend", verb: "is a friend of", objectType: "person" }),
  ofPerson("field of work", { verb: "works in", same: "in the same field", objectType: "field" }),
  ofPerson("member of sports team, plays for", { noun: "team", verb: "plays for", same: "in the same team" }),
  entry("award, awards, award received", { noun: "award", verb: "received" }),
  entry("country", { verb: "is in", same: "in the same country" }),
  entry("continent", { verb: "is in", same: "on the same continent" }),
  entry("containedby, contained by, located in the administrative territorial entity", {
    noun: "location",
    verb: "is located in",
    same: "in the same place",
    objectType: "place",
  }),
  entry("headquarters, headquarters location, headquartered in, based in", {
    noun: "headquarters",
    verb: "is based in",
    same: "based in the same place",
    objectType: "place",
  }),
  entry("instance of, is a, is an, type", { noun: "type", verb: "is a", same: "of the same type" }),
  entry("named after", { noun: "namesake", verb: "is named after" }),
  entry("owner, owned by", { noun: "owner", verb: "is owned by" }),
  entry("author, written by, authored by", { noun: "author", verb: "was written by", objectType: "person" }),
  entry("manufacturer, manufactured by, made by", { noun: "manufacturer", verb: "is made by" }),
  madeBy("director", "directed", "person"),
  madeBy("composer", "composed", "person"),
  madeBy("painter", "painted", "person"),
  madeBy("founder", "founded", "person"),
  madeBy("creator", "created", "person"),
  madeBy("designer", "designed", "person"),
  madeBy("discoverer", "discovered", "person"),
  madeBy("inventor", "invented", "person"),
  madeBy("performer", "performed", "person"),
  madeBy("producer", "produced", "person"),
  madeBy("developer", "developed"),
  madeBy("publisher", "published"),
];
