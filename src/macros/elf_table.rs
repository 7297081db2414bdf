//! The part of an expansion that writes a domain's table into the section `.retcode`.
//!
//! Each macro is defined twice, because a `cfg` inside it would be judged in the user's crate.

/// Defines `Declared::__link_table`, with the domain's record inside it.
#[cfg(all(feature = "elf-tables", elf))]
#[doc(hidden)]
#[macro_export]
macro_rules! __elf_table {
    ($Domain:ident [in_catalog $($_:tt)*]) => {};
    ($Domain:ident [$($field:ident $value:tt)*]) => {
        #[inline(always)]
        fn __link_table() {
            const __TABLE: &$crate::Table = &<$Domain as $crate::__private::Declared>::__TABLE;
            const __LEN: ::core::primitive::usize = $crate::__private::elf_tables::len(__TABLE);

            // This is sound because the section holds only bytes that no code reads or runs.
            #[unsafe(link_section = ".retcode")]
            #[used]
            static __RECORD: $crate::__private::elf_tables::Record<__LEN> =
                $crate::__private::elf_tables::Record {
                    script: $crate::__script_symbol!(),
                    bytes: $crate::__private::elf_tables::record(__TABLE),
                };

            $crate::__refer_to!(__RECORD);
            $($crate::__link_included!($field $value);)*
        }
    };
}

#[cfg(not(all(feature = "elf-tables", elf)))]
#[doc(hidden)]
#[macro_export]
macro_rules! __elf_table {
    ($($_:tt)*) => {};
}

/// Links the table of each included domain, if the field is `includes`.
#[doc(hidden)]
#[macro_export]
macro_rules! __link_included {
    (includes [$($Included:ty => $offset:expr),*]) => {
        $(<$Included as $crate::__private::Declared>::__link_table();)*
    };
    ($($_:tt)*) => {};
}

/// A symbol that only `retcode.x` defines, as zero. Without the script, the tables would go to flash.
#[cfg(firmware)]
#[doc(hidden)]
#[macro_export]
macro_rules! __script_symbol {
    () => {{
        // This is sound because nothing reads the symbol: the record holds only its address.
        unsafe extern "C" {
            #[link_name = "retcode's feature elf-tables needs -Clink-arg=-Tretcode.x in rustflags, or -Tretcode.x in a C link"]
            safe static SCRIPT: ::core::primitive::u8;
        }
        ::core::option::Option::Some(&SCRIPT)
    }};
}

#[cfg(not(firmware))]
#[doc(hidden)]
#[macro_export]
macro_rules! __script_symbol {
    () => {
        ::core::option::Option::None
    };
}

/// Makes the code at this place need a `static`, in no bytes of flash.
///
/// From a static library, a linker takes only the object files that something refers to.
#[cfg(any(
    target_arch = "aarch64",
    target_arch = "arm",
    target_arch = "riscv32",
    target_arch = "riscv64",
    target_arch = "x86",
    target_arch = "x86_64",
))]
#[doc(hidden)]
#[macro_export]
macro_rules! __refer_to {
    ($STATIC:ident) => {
        // SAFETY: this emits no instruction, and its relocation changes no byte.
        unsafe {
            ::core::arch::asm!(
                ".reloc ., BFD_RELOC_NONE, {}",
                sym $STATIC,
                options(nomem, nostack, preserves_flags),
            )
        }
    };
}

/// Where Rust has no stable `asm!`, the reference costs the load of an address.
#[cfg(not(any(
    target_arch = "aarch64",
    target_arch = "arm",
    target_arch = "riscv32",
    target_arch = "riscv64",
    target_arch = "x86",
    target_arch = "x86_64",
)))]
#[doc(hidden)]
#[macro_export]
macro_rules! __refer_to {
    ($STATIC:ident) => {
        ::core::hint::black_box(&$STATIC)
    };
}
