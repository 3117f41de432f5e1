import { randomStream } from "../../random.ts";

const WORDINGS = [
  ["rootstock", "Onto which rootstock is the cultivar # grafted?"],
  ["pollinator", "Which pollinizer must be interplanted with # for it to set fruit?"],
  ["chill hours", "How many chilling hours does # need before budbreak?"],
  ["susceptible to", "Which pathogen should growers of # spray against?"],
  ["bred by", "At which research station was # first hybridised?"],
  ["harvest", "In which week does # ripen on the espalier?"],
  ["parent", "From which pippin does # descend?"],
  ["use", "Is # best pressed, baked or eaten fresh?"],
];
const SYLLABLES = "bal dor fen gri hol kir lum mar nes pol rud tav".split(" ");

/** Made-up, model-labelled rows about orchards, in words that the shipped model never learnt. */
export function fieldRows(count: number) {
  const random = randomStream(7);
  const word = () => [0, 1, 2].map(() => SYLLABLES[Math.floor(random() * SYLLABLES.length)]).join("");
  const name = () => `${word()} ${word()}`.replace(/\b\w/g, (letter) => letter.toUpperCase());
  return Array.from({ length: count }, (_, i) => {
    const [[relation, wording], subject] = [WORDINGS[i % WORDINGS.length], name()];
    const entities = [{ label: subject }, { label: name() }];
    return { entities, relations: [relation], question: wording.replace("#", subject) };
  });
}
