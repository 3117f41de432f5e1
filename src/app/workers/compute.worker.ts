import { expose } from "comlink";
import * as askHost from "./askHost.ts";
import * as evaluationHost from "./evaluationHost.ts";
import * as generatorHost from "./generatorHost.ts";
import * as jobHost from "./jobHost.ts";
import * as trainingHost from "./trainingHost.ts";

const api = { ...askHost, ...trainingHost, ...jobHost, ...generatorHost, ...evaluationHost };

export type ComputeApi = typeof api;

expose(api);
