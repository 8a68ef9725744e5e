// All memory is set aside when the module starts, so the caller's views of it stay valid.

/** An array of zeros. Unlike `new StaticArray`, it touches no memory until it is used. */
export function table<T>(length: i32): StaticArray<T> {
  return changetype<StaticArray<T>>(heap.alloc(length * sizeof<T>()));
}

/** The four numbers from `at` on, as a vector. */
export function loadFour(numbers: StaticArray<u32>, at: i32): v128 {
  return v128.load(changetype<usize>(numbers) + 4 * at);
}

export function storeFour(numbers: StaticArray<u32>, at: i32, four: v128): void {
  v128.store(changetype<usize>(numbers) + 4 * at, four);
}
