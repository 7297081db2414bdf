//! Domains that take over the rows of others.

use retcode::{AnyError, Error, Kind, Status, prelude::*};

use crate::domains::{Disk, Radio, codes};

retcode::domain! {
    name: "stack",
    success: 0,
    includes: [Radio at 0x100, crate::domains::Disk, ::retcode::catalog::Stm32Hal at 0x8007_0000,],
    enum Stack {
        Own = 1 => STACK_OWN: Other,
        /// It hides `RADIO_WEAK` by its code.
        Hiding = 0x102 => STACK_HIDING: Internal,
        /// It hides `DISK_FULL` by its name.
        Full = 2 => DISK_FULL: Exhausted,
    }
}

retcode::domain! {
    name: "product",
    success: 0,
    includes: [Stack at 0x1000, Radio at 0x2000],
    enum Product { Own = 1 => PRODUCT_OWN: Other }
}

fn stack(code: i32) -> Error<Stack> {
    Error::new(code).unwrap()
}

#[test]
fn an_included_code_has_the_name_kind_and_description_of_its_row() {
    let (error, any) = (stack(0xfe), AnyError::from(stack(0xfe)));
    let text = "RADIO_BUSY (stack:254): the channel is in use";
    assert_eq!(error.describe().to_string(), text);
    assert_eq!(any.describe().to_string(), text);
    assert_eq!([error.name(), any.name()], [Some("RADIO_BUSY"); 2]);
    assert_eq!([error.kind(), any.kind()], [Kind::Busy; 2]);
    assert_eq!(error.variant(), None);
    assert!(Stack::status(0x101).poll().is_pending());
    assert_eq!(Stack::status(0x8007_0003_u32).name(), Some("HAL_TIMEOUT"));
}

#[test]
fn an_included_error_goes_there_and_back() {
    assert_eq!(stack(-28).included(), Some(Disk::DISK_FULL));
    assert_eq!(stack(-28).included::<Radio>(), None);
    assert_eq!(Error::including(Radio::RADIO_LOST), Some(stack(0xf9)));
    assert_eq!(Stack::STACK_OWN.included::<Stack>(), None);
    assert_eq!(Error::<Radio>::including(Disk::DISK_FULL), None);
    for error in codes().filter_map(Error::<Stack>::new) {
        if let Some(radio) = error.included::<Radio>() {
            assert_eq!(radio.code() + 0x100, error.code());
            assert_eq!(Error::including(radio), Some(error));
        }
    }
}

#[test]
fn is_sees_through_an_include() {
    let any = AnyError::from(stack(0xfe));
    assert!(stack(0xfe).is(Radio::RADIO_BUSY) && any.is(Radio::RADIO_BUSY));
    // `DISK_MISSING` and `RADIO_BUSY` are both -2.
    assert!(!stack(0xfe).is(Disk::DISK_MISSING) && !any.is(Disk::DISK_MISSING));
    assert!(!Radio::RADIO_BUSY.is(stack(0xfe)));
    assert_eq!(any.downcast::<Radio>(), None);
}

#[test]
fn is_sees_the_parts_of_an_included_row() {
    retcode::domain! {
        name: "database",
        success: 0,
        masks: [0xff],
        enum Database { Io = 10 => IO: Io, Full = 0x10a => IO_FULL: Exhausted }
    }
    retcode::domain! {
        name: "store",
        success: 0,
        includes: [Database at 0x1000],
        enum Store { Own = 1 => OWN: Other }
    }
    assert!(Error::<Store>::new(0x110a).unwrap().is(Database::IO));
}

#[test]
fn an_own_row_hides_an_included_one() {
    assert_eq!(stack(0x102).name(), Some("STACK_HIDING"));
    assert_eq!(stack(0x102).included::<Radio>(), None);
    assert!(!stack(0x102).is(Radio::RADIO_WEAK));
    assert_eq!(Error::<Stack>::including(Radio::RADIO_WEAK), None);
}

#[test]
fn a_success_or_an_unlisted_code_is_not_included() {
    assert_eq!(stack(0x100).to_string(), "unlisted code (stack:256)");
    assert_eq!(stack(0x100).kind(), Kind::Unlisted);
    assert_eq!(stack(0x150).included::<Radio>(), None);
    let unlisted = Radio::check(0x50).unwrap_err();
    assert_eq!(Error::<Stack>::including(unlisted), None);
}

#[test]
fn included_names_are_parsed_after_the_domains_own() {
    let parse = |text: &str| text.parse().map(Status::<Stack>::code);
    assert_eq!(parse("radio_again"), Ok(0xfe));
    assert_eq!(parse("DISK_MISSING"), Ok(-2));
    assert_eq!(parse("DISK_FULL"), Ok(2));
    assert!(parse("RADIO_OK").is_err() && parse("RADIO_WEAK").is_err());
}

#[test]
fn includes_nest_and_may_repeat_a_domain() {
    let (nested, direct) = (Error::<Product>::new(0x10fe), Error::new(0x1ffe));
    assert_eq!(nested.unwrap().included(), Some(stack(0xfe)));
    for error in [nested.unwrap(), direct.unwrap()] {
        assert_eq!(error.included(), Some(Radio::RADIO_BUSY));
        assert!(error.is(Radio::RADIO_BUSY));
    }
    assert_eq!(Error::including(Radio::RADIO_BUSY), nested);
    // `Stack` hides this one, so only the direct include has it.
    assert_eq!(
        Error::including(Radio::RADIO_WEAK),
        Error::<Product>::new(0x2002)
    );
}

#[test]
fn a_table_lists_its_own_rows_and_stores_what_it_includes() {
    assert_eq!(Product::table().rows().len(), 1);
    let stored = serde_json::to_value(Stack::table()).unwrap();
    assert_eq!(stored["format"], 2);
    let includes = serde_json::json!([
        { "domain": "radio", "offset": 0x100 },
        { "domain": "disk", "offset": 0 },
        { "domain": "stm32-hal", "offset": 0x8007_0000_u32 },
    ]);
    assert_eq!(stored["includes"], includes);
}

#[test]
fn a_macro_of_the_user_may_pass_the_domain_on() {
    macro_rules! extend {
        ($Base:ty, $offset:expr) => {
            retcode::domain! {
                name: "extended",
                includes: [$Base at $offset],
                success: 0,
                enum Extended { Own = 1 => OWN: Other }
            }
        };
    }
    extend!(crate::domains::Disk, -50 * 2);
    assert_eq!(Extended::status(-128).name(), Some("DISK_FULL"));
}
