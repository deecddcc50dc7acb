// Views of the caller's arrays. A value of these types is only an address, so nothing here allocates.

@unmanaged
export class Ints {
  @inline @operator('[]') get(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + (index << 2));
  }
  @inline @operator('[]=') set(index: i32, value: i32): void {
    store<i32>(changetype<usize>(this) + (index << 2), value);
  }
  @inline four(index: i32): v128 {
    return v128.load(changetype<usize>(this) + (index << 2));
  }
  @inline setFour(index: i32, values: v128): void {
    v128.store(changetype<usize>(this) + (index << 2), values);
  }
  @inline from(index: i32): Ints {
    return changetype<Ints>(changetype<usize>(this) + (index << 2));
  }
}

@unmanaged
export class Shorts {
  @inline @operator('[]') get(index: i32): i32 {
    return load<i16>(changetype<usize>(this) + (index << 1));
  }
  @inline @operator('[]=') set(index: i32, value: i32): void {
    store<i16>(changetype<usize>(this) + (index << 1), value);
  }
  @inline eight(index: i32): v128 {
    return v128.load(changetype<usize>(this) + (index << 1));
  }
  @inline setEight(index: i32, values: v128): void {
    v128.store(changetype<usize>(this) + (index << 1), values);
  }
  @inline fourWidened(index: i32): v128 {
    return v128.load16x4_s(changetype<usize>(this) + (index << 1));
  }
  @inline from(index: i32): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + (index << 1));
  }
}
