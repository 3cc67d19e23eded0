//! Searches a file's tokens. Unlike its syntax tree, they include the contents of macro calls.

use proc_macro2::{TokenStream, TokenTree};

/// Returns the tokens of `source` in order, each group followed by its contents. Returns an empty
/// list if `source` cannot be tokenised. It uses an explicit stack, so any nesting depth is safe.
pub fn flatten_tokens(source: &str) -> Vec<TokenTree> {
    let stream: TokenStream = source.parse().unwrap_or_default();
    let mut stack = vec![stream.into_iter()];
    let mut tokens = Vec::new();
    while let Some(siblings) = stack.last_mut() {
        let Some(token) = siblings.next() else {
            stack.pop();
            continue;
        };
        if let TokenTree::Group(group) = &token {
            stack.push(group.stream().into_iter());
        }
        tokens.push(token);
    }
    tokens
}

/// Returns the line of the first function named `function_name`.
pub fn find_function_line(function_name: &str, tokens: &[TokenTree]) -> Option<usize> {
    tokens.array_windows().find_map(|pair| match pair {
        [TokenTree::Ident(keyword), TokenTree::Ident(name)]
            if keyword == "fn" && name == function_name =>
        {
            Some(name.span().start().line)
        }
        _ => None,
    })
}

/// Returns true if `static` occurs, even inside `thread_local!`, other than as a lifetime.
pub fn contains_static_keyword(tokens: &[TokenTree]) -> bool {
    let mut follows_apostrophe = false;
    for token in tokens {
        if !follows_apostrophe && matches!(token, TokenTree::Ident(word) if word == "static") {
            return true;
        }
        follows_apostrophe = is_punctuation(token, '\'');
    }
    false
}

/// Returns an upper bound on the depth of the syntax tree. Any token but a literal or a comma can
/// add a level, as each `-` does in `- - - x`.
pub fn compute_max_depth(tokens: &[TokenTree]) -> usize {
    let can_nest =
        |token: &&TokenTree| !matches!(token, TokenTree::Literal(_)) && !is_punctuation(token, ',');
    tokens.iter().filter(can_nest).count()
}

fn is_punctuation(token: &TokenTree, expected: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == expected)
}
