/// State as bytes that are the same on every target.
pub fn encode(state: &impl serde::Serialize) -> Vec<u8> {
    postcard::serialize_with_flavor(state, Bytes(Vec::new()))
        .expect("state holds only sized sequences and plain values")
}

/// With postcard's own vector, the code that appends is copied into the module for every field of the state.
struct Bytes(Vec<u8>);

impl postcard::ser_flavors::Flavor for Bytes {
    type Output = Vec<u8>;

    #[inline(never)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    #[inline(never)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn finalize(self) -> postcard::Result<Vec<u8>> {
        Ok(self.0)
    }
}
