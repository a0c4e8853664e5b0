//! Buffers that are kept from day to day, so that a day allocates nothing.

/// The first `length` items of a buffer, grown if need be.
///
/// Growing loses the contents and starts from zeros, which the system supplies page by page.
pub(super) fn first_of<T: Copy + Default>(buffer: &mut Vec<T>, length: usize) -> &mut [T] {
    if buffer.len() < length {
        *buffer = vec![T::default(); length + length / 8];
    }
    &mut buffer[..length]
}
