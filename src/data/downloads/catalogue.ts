/** The public data sets that can be downloaded, each file pinned to a commit and known by its git blob id. */
import type { InputFile } from "../dataset.ts";

export const DOWNLOAD_HOST = "https://raw.githubusercontent.com";

export interface PinnedFolder {
  repository: string;
  commit: string;
  path: string;
  /** By name. The size only weighs the progress. */
  files: Record<string, [blobId: string, bytes: number]>;
}

export interface PublicData {
  title: string;
  credit: string;
  /** The first is the one to point to, for a download by hand. */
  folders: PinnedFolder[];
  /** The files to open, if they are not those that were downloaded. */
  assemble?(downloaded: InputFile[]): Promise<InputFile[]>;
}

const PATH_QUESTION_LINES: PinnedFolder = {
  repository: "zmtkeke/IRN",
  commit: "32f70d311978bfc1b911c60dff3e9d291b9a2447",
  path: "PathQuestion",
  files: {
    "PQ-2H.txt": ["6395eafd4db5fed1378bd17a939dd767f7c84d14", 331278],
    "PQ-3H.txt": ["7ca1ce1f619dd76b1a45416240efa36eb0555886", 1240569],
    "PQL-2H.txt": ["cc29117f9208467600d3f874538a1121b4e733d0", 378560],
    "PQL-3H.txt": ["6ba8d15ac1aa92cac30aa725df4cac3899a33304", 231345],
    "PQL-3H_more.txt": ["b2fb13522631b61fbcd7ed6bf67ff6fb1cca9050", 462690],
  },
};

const PATH_QUESTION_SPLIT: PinnedFolder = {
  repository: "liyuanfang/mhqg",
  commit: "1ddbabe387dc0b28e9163604bb5d21428b8e982a",
  path: "final_data/pq/ae",
  files: {
    "dev.src": ["0684d4449aa357ec5ec15d3c1b989bf51528b1fb", 163300],
    "dev.tgt": ["6c89603b63ea229ef626375f3741fe4dd13b669d", 61715],
    "test.src": ["d3e385001d49b37c47f7518dad18dd64de3b5115", 165396],
    "test.tgt": ["b7989ff118368a79989783ff9b804707d41e1940", 62229],
    "train.src": ["f8af8e30dfe1507be9b5cf2cef675c467a7e5804", 1604296],
    "train.tgt": ["af49f6d2a1d196b5d65477cc427ba552db66e23e", 602679],
  },
};

const SIMPLE_QUESTIONS: PinnedFolder = {
  repository: "bisheng/KTG4KBQG",
  commit: "f0d61eeafc14c6487ccc3395aafdcb9148e49c40",
  path: "wikidata",
  files: {
    // The sizes of these two are estimates.
    "train.txt": ["e782a7e853046b92a63b82bddb7ae9db5e3528fe", 4_000_000],
    "wikidata_desc_cate_train.txt": ["851d7fa53a987049dd155f0da33a19878c80cf14", 7_000_000],
    "test.txt": ["b6e117ac73dbd91c8e2a61d59ac604b365f1d822", 1206598],
    "valid.txt": ["72ede17f7c7cc0e8488f64af837b250c79703fa5", 572505],
    "wikidata_desc_cate_test.txt": ["30e1ccb08e4eb8493cc486ca9b56ecd17ef513bc", 2073891],
    "wikidata_desc_cate_valid.txt": ["c5e55d232efa1315a1d5c30659740b2c6736d72d", 1041762],
  },
};

export const PUBLIC_DATA = {
  pathquestion: {
    title: "PathQuestion",
    credit: "Zhou et al. 2018, in the split of Kumar et al. 2019",
    folders: [PATH_QUESTION_LINES, PATH_QUESTION_SPLIT],
    assemble: async (downloaded) => (await import("./standardSplit.ts")).standardSplit(downloaded),
  },
  simplequestions: {
    title: "SimpleQuestions",
    credit: "Bordes et al. 2015, CC BY 3.0: the part that KTG's authors linked to Wikidata",
    folders: [SIMPLE_QUESTIONS],
  },
} satisfies Record<string, PublicData>;

export type PublicDataName = keyof typeof PUBLIC_DATA;

export function downloadSize({ folders }: PublicData): number {
  return folders.flatMap(({ files }) => Object.values(files)).reduce((sum, [, bytes]) => sum + bytes, 0);
}
