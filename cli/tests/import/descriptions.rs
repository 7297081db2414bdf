//! The header's comments become descriptions, each for the right name.

use crate::support::{Project, import};

#[track_caller]
fn assert_described(header: &str, descriptions: &[&str]) {
    assert_eq!(import(header, "--prefix E_").descriptions(), descriptions);
}

#[test]
fn comments_may_stand_before_beside_or_below() {
    assert_described(
        "
        /** Before, on
         * two lines.
         *
         * Not this paragraph. */
        #define E_A 1
        // Line comments
        // join up.
        #define E_B 2
        #define E_C 3 /* beside */
        #define E_D 4 ///< beside and
                      ///< continued
        #define E_E \\
            5 // after a continuation
        enum {
            E_F = 6,
                /**< below */
            E_G /* inside */ = 7,
            /* overruled */
            E_H /*!< last */
        };
        /// constant
        static const int E_I = 9;",
        &[
            "Before, on two lines.",
            "Line comments join up.",
            "beside",
            "beside and continued",
            "after a continuation",
            "below",
            "inside",
            "last",
            "constant",
        ],
    );
}

#[test]
fn a_neighbours_comment_is_not_taken() {
    assert_described(
        "
        enum {
            E_A = 1, /* about a */
                     /* and more */
            E_B,
            E_C, E_D, /* about d */
            E_E, /* about e,
                    at length */ E_F,
            /* about g */ E_G, /* about h */ E_H,
            E_I, /* about i */ E_J /* about j */
        }; /* about the enum */
        #define E_K 11
        #if 0
        #define E_L 99 /* dead */
        #else
        #define E_L 12
        #endif",
        &[
            "about a and more",
            "-",
            "-",
            "about d",
            "about e, at length",
            "-",
            "about g",
            "about h",
            "about i",
            "about j",
            "-",
            "-",
        ],
    );
}

#[test]
fn a_heading_describes_no_code() {
    assert_described(
        "
        /* Network errors */
        #define E_A 1
        #define E_B 2
        #define E_C 3

        /* Far above */

        #define E_D 4
        /** @name Disk errors
         * @{ */
        #define E_E 5",
        &["-"; 5],
    );
}

#[test]
fn markup_and_repeats_are_removed() {
    assert_described(
        r"
        /**
         * E_list:
         * @E_F: listed above
         *   the enum
         * @E_G: too
         */
        enum {
            /*********
             * \brief Like #E_B, for \p size in C:\dir.
             * \note Not this.
             *********/
            E_A = 1,
            E_B, /* 2 - numbered */
            E_C, /* (3) */
            E_D, /* E_D: named */
            E_E, /**< @deprecated use another */
            E_F,
            E_G,
            E_H, /* 404 is no repeat */
        };",
        &[
            r"Like E_B, for size in C:\dir.",
            "numbered",
            "-",
            "named",
            "Deprecated: use another",
            "listed above the enum",
            "too",
            "404 is no repeat",
        ],
    );
}

#[test]
fn an_x_macros_list_describes_its_entries() {
    let header = r#"
        #include "list.h"
        #define X(name, ...) E_##name,
        enum {
            LIST(X)
        #include "more.def"
        };"#;
    let list = r#"#define LIST(X) \
        X(OK, "it \"worked\"") \
        X(NOT_OK, 1) /* beside */ \
        X(BARE, 2) \
        /* before */ \
        X(LATE, 3)"#;
    let project = Project::new(header)
        .with("list.h", list)
        .with("more.def", "X(MORE,\n  \"from a file\")\n");
    assert_eq!(
        project.import("--prefix E_").descriptions(),
        ["it \"worked\"", "beside", "-", "before", "from a file"]
    );
}

#[test]
fn control_characters_become_spaces() {
    assert_described("#define E_A 1 /* a\x1b[2J\u{202e}b\tc */", &["a [2J b c"]);
}

#[test]
fn a_heading_just_above_a_comment_is_no_part_of_it() {
    assert_described(
        "
        /* What each call returns */
        /* all is well */
        #define E_A 1

        // Link errors
        // no carrier
        #define E_B 2

        /* a text that is long enough to have filled its line, and so */
        /* goes on */
        #define E_C 3

        /* in a box */
        /* too      */
        #define E_D 4",
        &[
            "all is well",
            "no carrier",
            "a text that is long enough to have filled its line, and so goes on",
            "in a box too",
        ],
    );
}

#[test]
fn no_doxygen_command_reaches_a_description() {
    assert_described(
        r"
        /*! @private
         *  kept for ports */
        #define E_A 1
        /** \internal too many (see @ref E_A) or few (@c 0) @n at once */
        #define E_B 2
        /** @cond HIDDEN
         *  mail me@example.com
         *  @pre not this */
        #define E_C 3",
        &[
            "kept for ports",
            "too many (see E_A) or few (0) at once",
            "mail me@example.com",
        ],
    );
}

#[test]
fn a_name_that_is_the_subject_of_its_sentence_stays() {
    assert_described(
        "enum { /** E_A is never returned by us */ E_A = 1, /** E_B bus is stuck */ E_B };",
        &["E_A is never returned by us", "bus is stuck"],
    );
}
