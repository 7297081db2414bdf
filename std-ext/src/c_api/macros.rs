//! `export_errors!`.

/// Gives a C library that is written in Rust the error functions that HIP and CUDA have.
///
/// ```
/// use std::ffi::CStr;
/// use retcode::Status;
/// use retcode_std::{export_errors, ErrorApi};
///
/// retcode::domain! {
///     name: "acme-radio",
///     success: 0,
///     pub enum Radio {
///         /// the radio has no such channel
///         Channel = 1 => ACME_ERR_CHANNEL: InvalidArgument,
///         /// the driver has a bug
///         Internal = 2 => ACME_ERR_INTERNAL: Internal,
///     }
/// }
///
/// export_errors! {
///     on_panic: Radio::ACME_ERR_INTERNAL,
///
///     /// The error API of libacme.
///     static ERRORS: ErrorApi<Radio>;
///
///     /// Gives this thread's last error, and clears it.
///     pub extern "C" fn acmeGetLastError = get_last_error;
///     pub extern "C" fn acmePeekAtLastError = peek_last_error;
///     pub extern "C" fn acmeGetErrorName = error_name;
///     pub extern "C" fn acmeGetErrorString = error_description;
/// }
///
/// #[unsafe(no_mangle)]
/// pub extern "C" fn acmeTune(channel: usize) -> Status<Radio> {
///     ERRORS.run(|| {
///         let megahertz = [2402, 2426, 2480].get(channel).ok_or(Radio::ACME_ERR_CHANNEL)?;
///         println!("tuned to {megahertz} MHz");
///         Ok(())
///     })
/// }
///
/// assert_eq!((acmeTune(7).code(), acmeTune(0).code()), (1, 0));
/// let last = acmeGetLastError();
/// // SAFETY: the string is static and ends in a NUL.
/// assert_eq!(unsafe { CStr::from_ptr(acmeGetErrorName(last)) }, c"ACME_ERR_CHANNEL");
/// assert_eq!(acmeGetLastError().code(), 0);
/// ```
///
/// The `static` is an [`ErrorApi`](crate::ErrorApi), which wraps the bodies of your own functions.
/// Attributes and visibility go to the item that they stand on. To turn off the whole declaration,
/// put `#[cfg]` on the macro's call.
///
/// # The functions
///
/// Export any of them, in any order. Each is `#[unsafe(no_mangle)]`, so its name must be one that
/// nothing else in the program defines. A code is an `int32_t` in C and a
/// [`Status`](retcode::Status) in Rust.
///
/// | After `=` | In C | Gives |
/// | --- | --- | --- |
/// | `get_last_error` | `int32_t f(void)` | This thread's newest failure, which it clears; or the lowest success code. |
/// | `peek_last_error` | `int32_t f(void)` | The same code, without clearing it. |
/// | `last_error_message` | `const char *f(void)` | [All that is known](#the-message) of this thread's newest failure. |
/// | `error_name` | `const char *f(int32_t)` | The code's name. |
/// | `error_description` | `const char *f(int32_t)` | The code's description. |
///
/// Each declaration has its own slot on each thread. All these functions, and the wrapper, may be
/// called while a thread or the process shuts down.
///
/// # The message
///
/// It is UTF-8, NUL-terminated and never null, and it is empty until the thread's first failure.
/// `get_last_error` does not clear it, so C can ask for the code and the message in either order.
///
/// | The body ended with | Message |
/// | --- | --- |
/// | An error | `ACME_ERR_CHANNEL (acme-radio:1)` |
/// | A report, in [`run_reporting`](crate::ErrorApi::run_reporting) | `tune: ACME_ERR_CHANNEL (acme-radio:1) at src/lib.rs:12: the reason: each cause` |
/// | A panic | `ACME_ERR_INTERNAL (acme-radio:2): panicked: the panic's text` |
///
/// **The pointer is good until** the same thread's next failure in this declaration, until that
/// thread begins to exit, or until the library is unloaded, whichever comes first. A success does
/// not disturb it, and neither does any call on another thread. The caller does not free it, and
/// copies the text to keep it longer.
///
/// A message may have any length, and a NUL in it becomes a space. One of 512 bytes or more is kept
/// on the heap until the thread exits. glibc delays unloading the library until then, and a call
/// during the thread's exit may get only the first 511 bytes, which end in `...`.
///
/// # The names and descriptions
///
/// They are UTF-8, NUL-terminated and never null. They are valid until the library is unloaded,
/// and the caller does not free them.
///
/// | Case | String |
/// | --- | --- |
/// | An included code | The name or the description of the included row. |
/// | A code made of parts | The name is `A + B` or `A + ?`. The descriptions are joined by `; `. |
/// | A success with no row | `success` |
/// | Any other code with no row | `unlisted code` |
/// | A row with no doc comment | Its name stands for the description. |
/// | A NUL in a description | It becomes a space. |
/// | Under `retcode_no_text`, a code that would have a name | `success` or `unnamed code` |
///
/// A row's strings are constants. The string for a code made of parts is allocated when it is first
/// asked for, and is never freed, not even by unloading. Each function keeps at most 4 MiB of such
/// text, which holds every sum of Mbed TLS. Past that limit a new combination is `unnamed code`.
///
/// # Beside firmware
///
/// A `cdylib` that depends on defmt does not link on Linux, since the linker's version script cannot
/// hold defmt's symbol names. So keep retcode's feature `defmt` off for it. Cargo merges the features
/// of all that one command builds: build the library with `-p`, apart from firmware that logs.
///
/// # The code for a panic
///
/// `on_panic` is a constant [`Error`](retcode::Error). A warning or a pending code fails to compile:
///
/// ```compile_fail,E0080
/// use retcode::catalog::Hip;
///
/// retcode_std::export_errors! {
///     on_panic: Hip::hipErrorNotReady,
///     static ERRORS: retcode_std::ErrorApi<Hip>;
/// }
/// ```
#[macro_export]
macro_rules! export_errors {
    (
        on_panic: $on_panic:expr,
        $(#$attr:tt)*
        $vis:vis static $API:ident: $($ErrorApi:ident)::+ <$Domain:ty>;
        $(
            $(#$fn_attr:tt)*
            $fn_vis:vis extern $abi:literal fn $name:ident = $job:ident;
        )*
    ) => {
        $(#$attr)*
        $vis static $API: $($ErrorApi)::+ <$Domain> = $crate::__private::error_api(
            {
                $crate::__private::thread_local! {
                    static SLOT: $crate::__private::LastError<$crate::__private::Error<$Domain>> =
                        const { $crate::__private::LastError::new() };
                }
                &SLOT
            },
            $crate::__messages!($($job)*),
            $on_panic,
        );

        $($crate::__export! {
            $job $API [$Domain] [$(#$fn_attr)* #[unsafe(no_mangle)] $fn_vis extern $abi fn $name]
        })*
    };
    ($($_:tt)*) => {
        ::core::compile_error!(::core::concat!(
            "expected `on_panic: Domain::CODE,`, then `static NAME: ErrorApi<Domain>;`, ",
            "then functions such as `extern \"C\" fn name = get_last_error;`",
        ));
    };
}

/// Declares the storage for messages, if one of the given jobs needs it.
#[doc(hidden)]
#[macro_export]
macro_rules! __messages {
    (last_error_message $($_:ident)*) => {{
        $crate::__private::thread_local! {
            static SHORT: $crate::__private::ShortMessage =
                const { $crate::__private::ShortMessage::new() };
            static LONG: $crate::__private::LongMessage =
                const { $crate::__private::LongMessage::new(::core::option::Option::None) };
        }
        ::core::option::Option::Some($crate::__private::Messages { short: &SHORT, long: &LONG })
    }};
    ($_:ident $($rest:ident)*) => { $crate::__messages!($($rest)*) };
    () => { ::core::option::Option::None };
}

/// Completes one exported function, given all that comes before its parameters.
#[doc(hidden)]
#[macro_export]
macro_rules! __export {
    (get_last_error $($rest:tt)*) => { $crate::__export! { @slot get_last_error $($rest)* } };
    (peek_last_error $($rest:tt)*) => { $crate::__export! { @slot peek_last_error $($rest)* } };
    (last_error_message $API:ident $Domain:tt [$($head:tt)*]) => {
        $($head)* () -> *const ::core::ffi::c_char {
            $crate::__private::last_error_message(&$API)
        }
    };
    (error_name $($rest:tt)*) => { $crate::__export! { @text Names $($rest)* } };
    (error_description $($rest:tt)*) => { $crate::__export! { @text Descriptions $($rest)* } };

    (@slot $read:ident $API:ident [$Domain:ty] [$($head:tt)*]) => {
        $($head)* () -> $crate::__private::Status<$Domain> {
            $crate::__private::$read(&$API)
        }
    };
    (@text $column:ident $API:ident [$Domain:ty] [$($head:tt)*]) => {
        #[allow(long_running_const_eval)]
        $($head)* (status_code: $crate::__private::Status<$Domain>) -> *const ::core::ffi::c_char {
            const LEN: usize = $crate::__private::count_rows::<$Domain>();
            const ROWS: &[(i32, &str); LEN] = &$crate::__private::Column::$column.of::<$Domain, LEN>();
            static STRINGS: $crate::__private::CStrings<LEN, { $crate::__private::count_bytes(ROWS) }> =
                $crate::__private::CStrings::new(ROWS);
            static JOINED: $crate::__private::Joined = $crate::__private::Joined::new();
            STRINGS.get(status_code, $crate::__private::Column::$column, &JOINED).as_ptr()
        }
    };

    ($job:ident $($_:tt)*) => {
        ::core::compile_error!(::core::concat!(
            "`", ::core::stringify!($job), "` is unknown: the functions are `get_last_error`, ",
            "`peek_last_error`, `last_error_message`, `error_name` and `error_description`",
        ));
    };
}
