// The page's end of the line to the worker.

import type { Calls, News } from "./messages";

export class Engine {
  private worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  private waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  private lastId = 0;

  constructor(onNews: (news: Exclude<News, { id: number }>) => void) {
    this.worker.onerror = ({ message }) => onNews({ failure: message ?? "This browser cannot run the game." });
    this.worker.onmessage = ({ data }: MessageEvent<News>) => {
      if (!("id" in data)) {
        return onNews(data);
      }
      const caller = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      return data.error === undefined ? caller?.resolve(data.result as never) : caller?.reject(new Error(data.error));
    };
  }

  get isBusy(): boolean {
    return this.waiting.size > 0;
  }

  call<Name extends keyof Calls>(
    name: Name,
    ...values: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    const id = ++this.lastId;
    this.worker.postMessage({ id, name, values });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  stop(): void {
    this.worker.terminate();
  }
}
