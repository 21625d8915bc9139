/** Collects things that have a `dispose` method, and ends them newest first. */
export class Owner {
  #things = [];

  async own(starting) {
    const thing = await starting;
    this.#things.push(thing);
    return thing;
  }

  async dispose() {
    while (this.#things.length > 0) await this.#things.pop().dispose();
  }
}
