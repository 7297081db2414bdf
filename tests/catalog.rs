//! The catalog says what the vendors say. Expected values come from their tables in `vendor/`.

mod catalog {
    mod codes;
    mod domains;
    mod embedded_kinds;
    mod io_kinds;
    mod parts;
    mod tables;
    mod translation;
}
