#include "app/desktop/dead_keys.hpp"

#include <utility>

#if CUBE2048_COMPOSES
#include <X11/XKBlib.h>
#include <xkbcommon/xkbcommon-compose.h>

#include <clocale>

#include "app/desktop/native.hpp"
#endif

namespace cube2048 {

#if CUBE2048_COMPOSES

namespace {

/// GLFW keeps the event to itself, so the symbol is looked up again.
xkb_keysym_t symbol_of(DeadKeys::Stroke stroke) {
    auto* display = static_cast<Display*>(native::x11_display());
    XkbStateRec keyboard{};
    if (display == nullptr || XkbGetState(display, XkbUseCoreKbd, &keyboard) != Success) {
        return XKB_KEY_NoSymbol;
    }
    const unsigned held =
        (stroke.shift ? ShiftMask : 0U) | (stroke.caps_lock ? LockMask : 0U) |
        (stroke.alt_gr ? XkbKeysymToModifiers(display, XKB_KEY_ISO_Level3_Shift) : 0U);
    unsigned used = 0;
    KeySym symbol = NoSymbol;
    XkbLookupKeySym(display, static_cast<KeyCode>(stroke.scancode),
                    XkbBuildCoreState(held, keyboard.group), &used, &symbol);
    return static_cast<xkb_keysym_t>(symbol);
}

bool starts_a_sequence(xkb_keysym_t symbol) {
    return symbol == XKB_KEY_Multi_key ||
           (symbol >= XKB_KEY_dead_grave && symbol <= XKB_KEY_dead_longsolidusoverlay);
}

}  // namespace

class DeadKeys::Composer {
public:
    Composer() {
        const Owned<xkb_context> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES));
        if (!context) {
            return;
        }
        xkb_context_set_log_level(context.get(), XKB_LOG_LEVEL_CRITICAL);
        // Only tables in UTF-8 load. The English one is that which most others include.
        const std::string own = std::setlocale(LC_CTYPE, nullptr);
        for (const char* locale : {own.c_str(), "en_US.UTF-8"}) {
            const Owned<xkb_compose_table> table(xkb_compose_table_new_from_locale(
                context.get(), locale, XKB_COMPOSE_COMPILE_NO_FLAGS));
            if (table) {
                state_.reset(xkb_compose_state_new(table.get(), XKB_COMPOSE_STATE_NO_FLAGS));
                return;
            }
        }
    }

    /// A modifier is no part of a sequence, and leaves it as it is.
    xkb_compose_status feed(xkb_keysym_t symbol) {
        return state_ && xkb_compose_state_feed(state_.get(), symbol) == XKB_COMPOSE_FEED_ACCEPTED
                   ? xkb_compose_state_get_status(state_.get())
                   : XKB_COMPOSE_NOTHING;
    }

    std::u32string result() const {
        const char32_t character = xkb_keysym_to_utf32(xkb_compose_state_get_one_sym(state_.get()));
        return character == 0 ? std::u32string() : std::u32string(1, character);
    }

    void reset() {
        if (state_) {
            xkb_compose_state_reset(state_.get());
        }
    }

private:
    struct Release {
        void operator()(xkb_context* context) const { xkb_context_unref(context); }
        void operator()(xkb_compose_table* table) const { xkb_compose_table_unref(table); }
        void operator()(xkb_compose_state* state) const { xkb_compose_state_unref(state); }
    };
    template <typename Object>
    using Owned = std::unique_ptr<Object, Release>;

    Owned<xkb_compose_state> state_;
};

std::u32string DeadKeys::press(Stroke stroke) {
    const xkb_keysym_t symbol = symbol_of(stroke);
    if (!composer_ && starts_a_sequence(symbol)) {
        composer_ = std::make_unique<Composer>();
    }
    const xkb_compose_status status = composer_ ? composer_->feed(symbol) : XKB_COMPOSE_NOTHING;
    last_press_ = status == XKB_COMPOSE_COMPOSING ? Part::Middle : Part::Outside;
    if (status == XKB_COMPOSE_COMPOSED) {
        last_press_ = Part::End;
        held_.clear();
        return composer_->result();
    }
    return status == XKB_COMPOSE_CANCELLED ? std::exchange(held_, {}) : std::u32string();
}

#else

class DeadKeys::Composer {
public:
    void reset() {}
};

std::u32string DeadKeys::press(Stroke /*stroke*/) { return {}; }

#endif

DeadKeys::DeadKeys() = default;
DeadKeys::~DeadKeys() = default;

bool DeadKeys::takes(char32_t character) {
    if (last_press_ == Part::Middle) {
        held_ += character;
    }
    return last_press_ != Part::Outside;
}

void DeadKeys::forget() {
    if (composer_) {
        composer_->reset();
    }
    last_press_ = Part::Outside;
    held_.clear();
}

}  // namespace cube2048
