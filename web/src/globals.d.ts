/** The text of worker.ts, which assemble.js builds in. */
declare const WORKER_SOURCE: string;

/** The module that emscripten writes. Only the parts in use are described. */
declare module "straycat-engine" {
  export interface FileSystem {
    chdir(path: string): void;
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    stat(path: string): { mode: number; ino: number };
    unlink(path: string): void;
    writeFile(path: string, contents: string | Uint8Array): void;
  }

  export default function load(options: { wasmBinary: ArrayBuffer }): Promise<{
    FS: FileSystem;
    _main(argumentCount: 0, argumentList: 0): number;
  }>;
}
