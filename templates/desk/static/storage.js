// The campaign's folder, which Python sees in memory, kept in step with the browser's IndexedDB.
//
// The store "files" holds each file by its path, and "state" a revision that changes with every save. A save
// goes through only if the revision is the one that this tab last read, so that no tab writes over what it has
// not seen. Otherwise the job is done again on the newer files, and the app's own checks ask the GM.

/** @typedef {{name: string, data: Uint8Array, modified: number, revision: string}} StoredFile */

export class StorageFull extends Error {}

const NOT_KEPT = "build"; // the players' site, which can be made again

export class StoredFolder {
  /** Null once the browser has refused. The folder then lasts as long as the tab. @type {IDBDatabase | null} */
  #database = null;
  #revision = "";
  /** What is both here and in the store. @type {Map<string, {stamp: string, revision: string}>} */
  #known = new Map();

  /**
   * @param {any} fs  Emscripten's
   * @param {string} root
   * @param {string} name  of the database
   * @param {(news: "saved" | "unsaved" | "refused") => void} tell
   */
  constructor(fs, root, name, tell) {
    this.fs = fs;
    this.root = root;
    this.name = name;
    this.tell = tell;
    fs.mkdirTree(root);
  }

  /** @param {() => void} prepare  a first job, whose changes are not the GM's work */
  async open(prepare) {
    try {
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("files", { keyPath: "name" });
        opening.result.createObjectStore("state");
      };
      this.#database = await resultOf(opening);
      await this.use(prepare, () => {});
    } catch (error) {
      if (!(error instanceof DOMException || error instanceof StorageFull)) throw error;
      this.#giveUp();
      await this.use(prepare, () => {});
    }
  }

  /**
   * Does a job on the newest files, and gives its result once its changes are stored.
   * @template T
   * @param {() => T} job
   * @param {(news: "saved" | "unsaved") => void} tell
   */
  async use(job, tell = this.tell) {
    for (;;) {
      await this.#catchUp().catch(() => this.#giveUp());
      const result = job();
      const changes = this.#changes();
      if (!changes.size) return result;
      const revision = crypto.getRandomValues(new Uint32Array(3)).join("-");
      if (await this.#save(changes, revision)) {
        for (const [name, stamp] of changes) {
          if (stamp) this.#known.set(name, { stamp, revision });
          else this.#known.delete(name);
        }
        this.#revision = revision;
        tell(this.#database ? "saved" : "unsaved");
        return result;
      }
    }
  }

  #giveUp() {
    this.#database = null;
    this.tell("refused");
  }

  async #catchUp() {
    if (!this.#database) return;
    const reading = this.#database.transaction(["state", "files"]);
    const revision = (await resultOf(reading.objectStore("state").get("revision"))) ?? "";
    if (revision === this.#revision) return;
    /** @type {StoredFile[]} */
    const files = await resultOf(reading.objectStore("files").getAll());
    const stored = new Map(files.map((file) => [file.name, file.revision]));
    for (const [name, { revision }] of this.#known) {
      if (stored.get(name) !== revision) this.#remove(name);
    }
    for (const { name, data, modified, revision } of files) {
      if (this.#known.has(name)) continue;
      const path = `${this.root}/${name}`;
      this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.fs.writeFile(path, data);
      this.fs.utime(path, modified, modified);
      this.#known.set(name, { stamp: stampOf(this.fs.stat(path)), revision });
    }
    this.#revision = revision;
  }

  /** From memory alone. @param {string} name */
  #remove(name) {
    if (this.fs.analyzePath(`${this.root}/${name}`).exists) this.fs.unlink(`${this.root}/${name}`);
    this.#known.delete(name);
  }

  /** The stamp of each file that differs from the store. That of a deleted file is empty. */
  #changes() {
    const changes = new Map([...this.#known.keys()].map((name) => [name, ""]));
    const visit = (/** @type {string} */ folder) => {
      for (const entry of this.fs.readdir(`${this.root}/${folder}`)) {
        const name = folder + entry;
        if ([".", ".."].includes(entry) || name === NOT_KEPT) continue;
        const status = this.fs.stat(`${this.root}/${name}`);
        if (this.fs.isDir(status.mode)) visit(`${name}/`);
        else if (this.#known.get(name)?.stamp === stampOf(status)) changes.delete(name);
        else changes.set(name, stampOf(status));
      }
    };
    visit("");
    return changes;
  }

  /**
   * False if another tab has saved first. The changes are then undone, as they are if there is no room.
   * @param {Map<string, string>} changes
   * @param {string} revision
   */
  async #save(changes, revision) {
    let isFull = false;
    try {
      if (!this.#database || (await this.#write(changes, revision))) return true;
    } catch (error) {
      isFull = error?.name === "QuotaExceededError";
      if (!isFull) {
        this.#giveUp();
        return true;
      }
    }
    for (const name of changes.keys()) this.#remove(name);
    this.#revision = "out of date"; // so that they are read again
    if (isFull) throw new StorageFull();
    return false;
  }

  /**
   * All of them or none.
   * @param {Map<string, string>} changes
   * @param {string} revision
   */
  async #write(changes, revision) {
    const writing = this.#database.transaction(["state", "files"], "readwrite", { durability: "strict" });
    const [state, files] = [writing.objectStore("state"), writing.objectStore("files")];
    if (((await resultOf(state.get("revision"))) ?? "") !== this.#revision) return false;
    try {
      for (const [name, stamp] of changes) {
        if (stamp) files.put(this.#fileToStore(name, revision));
        else files.delete(name);
      }
      state.put(revision, "revision");
    } catch (error) {
      writing.abort();
      throw error;
    }
    return new Promise((resolve, reject) => {
      writing.oncomplete = () => resolve(true);
      writing.onabort = () => reject(writing.error);
    });
  }

  /**
   * @param {string} name
   * @param {string} revision
   * @returns {StoredFile}
   */
  #fileToStore(name, revision) {
    const path = `${this.root}/${name}`;
    return { name, data: this.fs.readFile(path), modified: this.fs.stat(path).mtime.getTime(), revision };
  }
}

/** @param {{ino: number, size: number, mtime: Date}} status */
function stampOf({ ino, size, mtime }) {
  return `${ino} ${size} ${mtime.getTime()}`;
}

/** @param {IDBRequest} request @returns {Promise<any>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
