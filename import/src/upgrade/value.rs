//! Reads the value of a row from Rust source: a number, or a constant of a `-sys` crate.

use proc_macro2::{TokenStream, TokenTree};
use syn::{BinOp, Expr, Lit, Type, UnOp};

use crate::write::value::ValuePath;

/// The most tokens in a value that is read. syn's parser recurses, and must not overflow the stack.
const MAX_TOKENS: usize = 64;

/// What can be told about a value without compiling it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i32),
    /// The constant `name` of a module.
    Constant {
        path: ValuePath,
        name: String,
    },
    Unknown,
}

impl Value {
    pub fn read(tokens: &[TokenTree]) -> Self {
        let tokens: TokenStream = tokens.iter().cloned().collect();
        let is_short = count(tokens.clone()) <= MAX_TOKENS;
        let Some(expr) = is_short.then(|| syn::parse2::<Expr>(tokens).ok()).flatten() else {
            return Self::Unknown;
        };
        let fits = |number: &i128| (i32::MIN.into()..=u32::MAX.into()).contains(number);
        let code = number(&expr)
            .filter(fits)
            .map(|number| Self::Number(number as i32));
        code.or_else(|| constant(&expr, false))
            .unwrap_or(Self::Unknown)
    }

    pub fn number(&self) -> Option<i32> {
        match *self {
            Self::Number(code) => Some(code),
            _ => None,
        }
    }
}

fn count(tokens: TokenStream) -> usize {
    let size = |token| match token {
        TokenTree::Group(group) => 1 + count(group.stream()),
        _ => 1,
    };
    tokens.into_iter().map(size).sum()
}

/// The value of an expression that has only literals in it.
fn number(expr: &Expr) -> Option<i128> {
    match expr {
        Expr::Lit(literal) => match &literal.lit {
            Lit::Int(int) => int.base10_parse().ok(),
            _ => None,
        },
        Expr::Paren(inner) => number(&inner.expr),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => {
            number(&unary.expr)?.checked_neg()
        }
        // A cast to a type of 32 bits or more leaves the code's bits as they are.
        Expr::Cast(cast) if is_wide(&cast.ty) => Some(number(&cast.expr)? as i32 as i128),
        Expr::Binary(binary) => {
            let (left, right) = (number(&binary.left)?, number(&binary.right)?);
            match binary.op {
                BinOp::Add(_) => left.checked_add(right),
                BinOp::Sub(_) => left.checked_sub(right),
                BinOp::Mul(_) => left.checked_mul(right),
                BinOp::BitOr(_) => Some(left | right),
                BinOp::Shl(_) => left.checked_mul(2_i128.checked_pow(right.try_into().ok()?)?),
                _ => None,
            }
        }
        _ => None,
    }
}

fn is_wide(ty: &Type) -> bool {
    let wide = ["i32", "u32", "i64", "u64"];
    matches!(ty, Type::Path(ty) if wide.iter().any(|name| ty.path.is_ident(name)))
}

/// Reads what [`ValuePath::to`] writes.
fn constant(expr: &Expr, is_negated: bool) -> Option<Value> {
    match expr {
        Expr::Paren(inner) => constant(&inner.expr, is_negated),
        Expr::Cast(cast) => constant(&cast.expr, is_negated),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => {
            constant(&unary.expr, !is_negated)
        }
        Expr::Path(expr) => {
            let root = expr.path.leading_colon.map(|_| String::new());
            let segments = expr.path.segments.iter().map(|part| part.ident.to_string());
            let segments: Vec<_> = root.into_iter().chain(segments).collect();
            let (name, module) = segments
                .split_last()
                .filter(|(_, module)| !module.is_empty())?;
            Some(Value::Constant {
                path: ValuePath {
                    module: module.join("::"),
                    is_negated,
                },
                name: name.clone(),
            })
        }
        _ => None,
    }
}
