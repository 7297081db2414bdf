//! C++ headers. These tests need a C++ compiler, so `.ci/steps/import` runs them.

use crate::support::{Project, import};

const NESTED: &str = "
    namespace acme { inline namespace v2 {
    template <class T> struct Box { enum Inner { Hidden }; T get() const { return T{}; } };
    constexpr int make(int unit, int n) noexcept { return unit * 100 + n; }
    using small = signed char;
    enum class [[nodiscard]] Status : small {
        Ok, ///< it worked
        Busy = -1,
        Old [[deprecated]] = -2,
        Late = Busy - 1,
    };
    class Radio {
        Radio() : channel{1} {}
        enum Status { Idle, Jammed = make(7, 1) };
        int channel;
      public:
        static constexpr int kErrLost = 9;
    };
    const int kErrGone{make(0, 8)};
    constexpr Status kErrAgain = Status::Busy;
    constexpr double kErrRate = 0.5;
    extern int level;
    const int kErrLive = level;
    }}";

#[test]
#[ignore = "needs a C++ compiler"]
fn scoped_enums_members_and_constants_are_read() {
    let broken = format!("#include <board.h>\n{NESTED}\nboard_t board();");
    for (header, flag) in [(NESTED, ""), (&broken, "--standalone")] {
        let import = |options| import(header, &format!("{options} {flag}"));
        let run = import("--enum 'enum class v2::Status' --success Status::Ok");
        assert_eq!(run.codes(), "Ok=0 Busy=-1 Late|Old=-2");
        assert_eq!(run.descriptions()[0], "it worked");
        assert_eq!(
            import("--enum Radio::Status --success 0").codes(),
            "Idle=0 Jammed=701"
        );

        let run = import("--prefix kErr");
        assert_eq!(run.codes(), "kErrLost=9 kErrGone=8 kErrAgain=-1");
        run.assert_reports(&["left out kErrRate", "left out kErrLive"]);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_name_that_two_scopes_have_must_be_told_apart() {
    let header =
        "namespace a { enum class E { Ok, Io }; } namespace b { enum class E { Ok, Crc }; }";
    import(header, "--enum E").assert_fails(2, &["a::E or b::E"]);
    import(header, "--prefix O").assert_fails(2, &["a::E::Ok and b::E::Ok", "--enum"]);
    assert_eq!(
        import(header, "--enum b::E --success Ok").codes(),
        "Ok=0 Crc=1"
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn each_sign_of_cpp_is_seen() {
    for header in [
        "#include <cstdint>\n#include <string>\nenum class E : std::uint32_t { Ok, Io = 0xffffffff };",
        "extern \"C\" { typedef enum { Ok, Io = -1 } E; }",
        "enum E : int { Ok, Io = -1 };",
    ] {
        assert_eq!(import(header, "--enum E").codes(), "Ok=0 Io=-1");
    }
    let project = Project::new("").with("e.hpp", "#ifdef __cplusplus\nenum E { Ok, Io };\n#endif");
    assert_eq!(
        project.run("import e.hpp --name e --enum E --json").codes(),
        "Ok=0 Io=1"
    );
}
