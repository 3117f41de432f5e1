import type { Row } from "../../../data/row.ts";

export const EXAMPLES: { name: string; row: Row }[] = [
  {
    name: "Two hops",
    row: {
      entities: [
        { label: "Marie Curie", description: "physicist and chemist", domain: "human" },
        { label: "Pierre Curie", description: "French physicist", domain: "human" },
        { label: "Paris", description: "capital of France", domain: "city" },
      ],
      relations: ["spouse", "place of birth"],
    },
  },
  {
    name: "A film",
    row: {
      entities: [
        { label: "Spirited Away", description: "2001 animated film", domain: "film" },
        { label: "Hayao Miyazaki", description: "Japanese animator", domain: "human" },
      ],
      relations: ["film/film/directed_by"],
    },
  },
  {
    name: "An album",
    row: {
      entities: [
        { label: "Kind of Blue", description: "1959 album by Miles Davis", domain: "album" },
        { label: "jazz", domain: "music genre" },
      ],
      relations: ["genre"],
    },
  },
  {
    name: "Three hops",
    row: {
      entities: [
        { label: "Ada Lovelace" },
        { label: "Lord Byron" },
        { label: "Anne Milbanke" },
        { label: "United Kingdom" },
      ],
      relations: ["parents", "spouse", "nationality"],
    },
  },
  {
    name: "Unknown answer",
    row: { entities: [{ label: "Frida Kahlo" }, { label: "?" }], relations: ["cause of death"] },
  },
];
