/** A binary heap that gives the vertex of highest priority first. A vertex may be in it more than once. */
export class VertexQueue {
  private readonly vertices: number[] = [];
  // Starts with a fraction, so that V8 stores doubles from the outset and never has to convert the array.
  private readonly priorities: number[] = [0.5];
  size = 0;

  topPriority(): number {
    return this.priorities[0];
  }

  push(vertex: number, priority: number): void {
    const { vertices, priorities } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      // The newest wins a tie, which keeps a search moving along one stretch of a border.
      if (priorities[parent] > priority) break;
      vertices[at] = vertices[parent];
      priorities[at] = priorities[parent];
      at = parent;
    }
    vertices[at] = vertex;
    priorities[at] = priority;
  }

  pop(): number {
    const { vertices, priorities } = this;
    const top = vertices[0];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && priorities[child + 1] > priorities[child]) child++;
      if (priorities[child] < priorities[last]) break;
      vertices[at] = vertices[child];
      priorities[at] = priorities[child];
      at = child;
    }
    vertices[at] = vertices[last];
    priorities[at] = priorities[last];
    return top;
  }
}
