const list = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

export const PERSON_NOUNS = list(
  `human person people sapiens man woman character author writer novelist poet screenwriter lyricist director composer
  painter artist singer musician actor actress player athlete coach architect scientist physicist chemist mathematician
  philosopher politician president minister mayor governor king queen monarch leader officer ceo founder inventor editor
  advisor adviser supervisor mentor teacher student employee customer friend colleague son daughter brother sister`,
);

export const PLACE_NOUNS = list(
  `place location city town village capital municipality settlement commune region province county district island
  hometown venue address`,
);

export const TIME_WORDS = list("date time year day inception");

/** Their values are amounts, even where they look like years. */
export const AMOUNT_WORDS = list(
  `population number count height elevation length width depth area weight mass size price cost salary capacity pages
  employees code id`,
);

export const PREPOSITIONS = list("in at on by to for with from of into as after through under about near against");

/** A relation that starts with one of these is a whole verb phrase. */
export const AUXILIARIES = list("is was are were has had have can");

/** Past participles without "-ed", which need "is" or "was". */
export const IRREGULAR_PARTICIPLES = list(
  "born written known made built held found sold shot set spoken sung drawn taught led run won bought given grown kept",
);

/** Past forms that take no "was", even before a preposition: "acted in", "fought for". */
export const ACTIVE_PAST = list(
  `acted starred lived worked died studied played appeared graduated participated served competed moved belonged
  contributed collaborated travelled traveled emigrated retired resided originated occurred happened debuted
  wrote sang drew fought grew went came spoke began became ran took gave`,
);

/** Participles of a lasting state, which take "is" and not "was". */
export const STATE_PARTICIPLES = list(
  `located based situated known used related connected owned married affiliated associated named spoken made found
  listed employed managed supplied sold stored contained followed preceded`,
);

/** A plural noun looks like a verb in the present tense, so the verbs are listed. */
export const PRESENT_VERBS = list(
  `contains includes owns knows likes loves follows borders uses makes produces sells supplies manages leads teaches
  speaks plays writes directs orbits treats causes requires needs eats employs operates serves supports provides cites
  inhibits prevents replaces precedes succeeds governs hosts crosses shares depends belongs flows lies lives works`,
);

/** Their subject is a person. */
export const PERSON_VERBS = list(
  "wrote writes directed directs composed painted invented discovered acted starred sang studied teaches speaks",
);

/** "is a member of", where other nouns give "is the capital of". */
export const ONE_OF_MANY = list("member kind type subclass student resident tributary moon citizen branch subsidiary");
