//! Names as a search compares them.

/// `decomposed` (see [`crate::Store::decompose`]) without its accents, and apostrophes, with one
/// kind of gap, and with the letters that most keyboards lack spelt as people then type them.
pub fn searchable(decomposed: &str) -> String {
    let mut plain = String::with_capacity(decomposed.len());
    for letter in decomposed.chars() {
        match letter {
            '\u{300}'..='\u{36f}' | '\'' | '’' | '‘' | 'ʼ' | '`' => {}
            '-' | '‐'..='—' | '\0'..=' ' => plain.push(' '),
            'ɔ' | 'ø' => plain.push('o'),
            'ɛ' | 'ə' => plain.push('e'),
            'ɖ' | 'ɗ' | 'đ' => plain.push('d'),
            'ŋ' | 'ɲ' => plain.push('n'),
            'ƒ' => plain.push('f'),
            'ʋ' => plain.push('v'),
            'ɓ' => plain.push('b'),
            'ƙ' => plain.push('k'),
            'ł' => plain.push('l'),
            'ı' => plain.push('i'),
            'œ' => plain.push_str("oe"),
            'æ' => plain.push_str("ae"),
            'ß' => plain.push_str("ss"),
            _ => plain.push(letter),
        }
    }
    plain
}
