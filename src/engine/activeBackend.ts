import * as tf from "@tensorflow/tfjs-core";

let active: string | undefined;

/** Initialises and activates the backend `name`. TensorFlow.js has one active backend, which all engines share. */
export async function startBackend(name: string): Promise<boolean> {
  active = undefined;
  return tf.setBackend(name);
}

/** Activates the backend `name` synchronously. It must already be initialised. */
export function switchBackend(name: string): void {
  if (active !== name) void tf.setBackend(name);
  active = name;
}
