#include "app/language/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>

namespace cube2048::lang {
namespace {

using Value = std::uint64_t;

struct Operator {
    std::string_view sign;
    int precedence;
    Value (*apply)(Value, Value);
};

template <typename Function>
Value apply(Value left, Value right) {
    return Function()(left, right);
}

/// A sign comes before any that it starts with.
constexpr auto operators = std::to_array<Operator>({
    {"||", 1, apply<std::logical_or<>>},
    {"&&", 2, apply<std::logical_and<>>},
    {"==", 3, apply<std::equal_to<>>},
    {"!=", 3, apply<std::not_equal_to<>>},
    {"<=", 4, apply<std::less_equal<>>},
    {">=", 4, apply<std::greater_equal<>>},
    {"<", 4, apply<std::less<>>},
    {">", 4, apply<std::greater<>>},
    {"+", 5, apply<std::plus<>>},
    {"-", 5, apply<std::minus<>>},
    {"*", 6, apply<std::multiplies<>>},
    {"/", 6, [](Value left, Value right) { return right == 0 ? 0 : left / right; }},
    {"%", 6, [](Value left, Value right) { return right == 0 ? 0 : left % right; }},
});

/// Real rules are far shorter, and the length bounds the depth of the recursion.
constexpr std::size_t max_rule_length = 1000;

/// Works a rule out as it reads it.
class RuleReader {
public:
    RuleReader(std::string_view rule, Value count) : rest_(rule), count_(count) {}

    std::optional<Value> read() {
        const Value form = choice();
        skip_spaces();
        return sound_ && rest_.empty() ? std::optional(form) : std::nullopt;
    }

private:
    Value choice() {
        const Value condition = operation(0);
        if (!take("?")) {
            return condition;
        }
        const Value if_true = choice();
        expect(":");
        const Value if_false = choice();
        return condition != 0 ? if_true : if_false;
    }

    /// Reads on for as long as operators bind more tightly than `above`.
    Value operation(int above) {
        for (Value value = operand();;) {
            const auto next = std::ranges::find_if(operators, [&](const Operator& each) {
                return each.precedence > above && take(each.sign);
            });
            if (next == operators.end()) {
                return value;
            }
            value = next->apply(value, operation(next->precedence));
        }
    }

    Value operand() {
        if (take("n")) {
            return count_;
        }
        if (take("!")) {
            return operand() == 0 ? 1 : 0;
        }
        if (take("(")) {
            const Value inner = choice();
            expect(")");
            return inner;
        }
        Value number = 0;
        const auto [end, error] =
            std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        sound_ = sound_ && error == std::errc();
        rest_ = {end, rest_.data() + rest_.size()};
        return number;
    }

    void skip_spaces() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    }

    bool take(std::string_view sign) {
        skip_spaces();
        const bool found = rest_.starts_with(sign);
        rest_.remove_prefix(found ? sign.size() : 0);
        return found;
    }

    void expect(std::string_view sign) { sound_ = take(sign) && sound_; }

    std::string_view rest_;
    Value count_;
    bool sound_ = true;
};

}  // namespace

std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t count) {
    return rule.size() > max_rule_length ? std::nullopt : RuleReader(rule, count).read();
}

}  // namespace cube2048::lang
