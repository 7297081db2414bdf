//! Writes JSON in `const` code, with the escapes that serde_json chooses.

/// Fills a buffer and counts the bytes. With an empty buffer, it only counts.
pub(super) struct Json<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl<'a> Json<'a> {
    pub(super) const fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, len: 0 }
    }

    pub(super) const fn len(&self) -> usize {
        self.len
    }

    /// Writes text that is JSON already.
    pub(super) const fn raw(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    /// Writes the comma that comes before each element of an array but the first.
    pub(super) const fn comma_before(&mut self, index: usize) -> &mut Self {
        if index > 0 { self.raw(",") } else { self }
    }

    pub(super) const fn number(&mut self, number: i64) -> &mut Self {
        let mut digits = [b'-'; 20];
        let (mut start, mut rest) = (digits.len(), number.unsigned_abs());
        loop {
            start -= 1;
            digits[start] = b'0' + (rest % 10) as u8;
            rest /= 10;
            if rest == 0 {
                let with_sign = start - number.is_negative() as usize;
                return self.bytes(digits.split_at(with_sign).1);
            }
        }
    }

    /// Writes an identifier or a domain's name as a string. Neither can need an escape.
    pub(super) const fn name(&mut self, name: &str) -> &mut Self {
        self.raw("\"").raw(name).raw("\"")
    }

    /// Writes any text as a string, and `None` as `null`.
    pub(super) const fn text(&mut self, text: Option<&str>) -> &mut Self {
        let Some(text) = text else {
            return self.raw("null");
        };
        self.raw("\"");
        // Whole stretches are copied at once, since the compiler is slow at every call.
        let (mut unwritten, mut unread) = (text.as_bytes(), text.as_bytes());
        while let [byte, rest @ ..] = unread {
            if let ..b' ' | b'"' | b'\\' = *byte {
                self.bytes(unwritten.split_at(unwritten.len() - unread.len()).0);
                self.escape(*byte);
                unwritten = rest;
            }
            unread = rest;
        }
        self.bytes(unwritten).raw("\"")
    }

    const fn escape(&mut self, byte: u8) {
        const HEX: &[u8; 16] = b"0123456789abcdef";
        match byte {
            b'"' | b'\\' => self.bytes(&[b'\\', byte]),
            0x08 => self.raw(r"\b"),
            b'\t' => self.raw(r"\t"),
            b'\n' => self.raw(r"\n"),
            0x0c => self.raw(r"\f"),
            b'\r' => self.raw(r"\r"),
            _ => {
                let digits = [HEX[byte as usize / 16], HEX[byte as usize % 16]];
                self.raw(r"\u00").bytes(&digits)
            }
        };
    }

    const fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        if !self.buffer.is_empty() {
            let (_, free) = self.buffer.split_at_mut(self.len);
            free.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
        }
        self.len += bytes.len();
        self
    }
}
