/* Comments and names that would break a careless declaration. */
enum hostile {
    Ok,          // */ } } compile_error!("escaped"); /*
    Error,       /* "quotes", 'more', r#"raw"# and a backslash \" */
    Primitive,   /* ``` panic!() ``` */
    Self,        /* [link], [text](target), [^note] and ![image] */
    self,        /* <script>alert(1)</script> &amp; <T> */
    type,        /* see https://example.com/a_b and <http://example.com> */
    gen,         /* # heading */
    _,           /* - item */
    __,          /* 1. item */
    A$B,         /* > quote */
    A_B,         /* *stars*, _lines_, ~~waves~~ and `ticks` */
    a_b,         /* a | b */
    aB,          /* {braces} {0} %s $crate #[cfg(x)] */
    I_O_X,       /* a\_b, C:\*.h and \\server */
    _404,        /* fn main() { loop {} } */
    H_PRIMITIVE, /* naïve 中文 */
    H_SELF,
    Option,
    Result,
    None,
    Some,
    Err,
    NAME,
    check,
    table,
    from,
    try_from,
    fmt,
    i32,
    Hostile,
};
