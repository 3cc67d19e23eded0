//! Decodes a stream of bytes to text.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

/// The size in bytes of one read. That is 800 puzzles, which fit in the CPU cache with their
/// solutions.
const READ_SIZE: usize = 64 << 10;

pub struct TextSource<R> {
    source: R,
    bytes: Vec<u8>,
    decoder: Decoder,
    text: String,
    has_ended: bool,
}

impl<R: Read> TextSource<R> {
    pub fn new(source: R) -> Self {
        let decoder = UTF_8.new_decoder();
        Self { source, bytes: vec![0; READ_SIZE], decoder, text: String::new(), has_ended: false }
    }

    /// Reads once from `source`, and returns the decoded text.
    pub fn read_chunk(&mut self) -> io::Result<&str> {
        let byte_count = loop {
            match self.source.read(&mut self.bytes) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.has_ended = byte_count == 0;
        self.text.clear();
        // With this capacity, one call decodes all the bytes.
        self.text.reserve(self.decoder.max_utf8_buffer_length(byte_count).unwrap_or(0));
        let _ = self.decoder.decode_to_string(
            &self.bytes[..byte_count],
            &mut self.text,
            self.has_ended,
        );
        Ok(&self.text)
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }
}
