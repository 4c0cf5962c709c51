// The XDG desktop portal, through GIO. GNOME, KDE and the others each answer it with their own
// chooser, on X11 and on Wayland.

#include <fmt/core.h>
#include <gio/gio.h>

#include <chrono>
#include <cstdlib>
#include <memory>

#include "app/desktop/chooser.hpp"
#include "app/desktop/native.hpp"

namespace cube2048::chooser {
namespace {

using Outcome = FileAnswer::Outcome;

constexpr const char* portal = "org.freedesktop.portal.Desktop";
/// For the portal to start and take the request. The player may then take as long as they like.
constexpr int patience_milliseconds = 10'000;
/// A chooser that fails to open answers as one that is closed does, but sooner than anyone could.
constexpr std::chrono::milliseconds quickest_closing(500);

struct Release {
    void operator()(char* text) const { g_free(text); }
    void operator()(GVariant* value) const { g_variant_unref(value); }
    void operator()(GCancellable* cancellable) const { g_object_unref(cancellable); }
    void operator()(GDBusConnection* bus) const {
        g_dbus_connection_close_sync(bus, nullptr, nullptr);
        g_object_unref(bus);
    }
    void operator()(GMainContext* context) const {
        // What a closed connection left to do frees it.
        while (g_main_context_iteration(context, FALSE) != FALSE) {
        }
        g_main_context_pop_thread_default(context);
        g_main_context_unref(context);
    }
};
template <typename Object>
using Owned = std::unique_ptr<Object, Release>;

/// A context that serves this thread until it is released.
Owned<GMainContext> enter_new_context() {
    Owned<GMainContext> context(g_main_context_new());
    g_main_context_push_thread_default(context.get());
    return context;
}

/// A connection of its own, because the portal closes the chooser when that closes.
Owned<GDBusConnection> connect_to_session(GCancellable* cancellable) {
    const Owned<char> address(
        g_dbus_address_get_for_bus_sync(G_BUS_TYPE_SESSION, cancellable, nullptr));
    const auto flags =
        static_cast<GDBusConnectionFlags>(G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                          G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION);
    return Owned<GDBusConnection>(address ? g_dbus_connection_new_for_address_sync(
                                                address.get(), flags, nullptr, cancellable, nullptr)
                                          : nullptr);
}

GVariant* arguments_for(const FileQuestion& question, const std::filesystem::path& folder,
                        Parent parent) {
    const std::string window =
        parent == Parent{} ? "" : fmt::format("x11:{:x}", static_cast<std::uintptr_t>(parent));
    GVariant* options =
        question.name
            ? g_variant_new_parsed("{'current_name': <%s>, 'current_folder': <%^ay>}",
                                   question.name->c_str(), folder.c_str())
            : g_variant_new_parsed(
                  "{'filters': <[('Cube 2048', [(@u 0, '*.cube2048'), (0, '*.cube2048-backup')]),"
                  " (%s, [(0, '*')])]>}",
                  question.all_files.c_str());
    return g_variant_new("(ss@a{sv})", window.c_str(), question.title.c_str(), options);
}

FileAnswer answer_in(GVariant* response, bool came_at_once) {
    constexpr guint32 ended_otherwise = 2;
    if (g_variant_is_of_type(response, G_VARIANT_TYPE("(ua{sv})")) == FALSE) {
        return {Outcome::NoChooser};
    }
    guint32 code = 0;
    g_variant_get_child(response, 0, "u", &code);
    if (code != 0) {
        return {code == ended_otherwise && came_at_once ? Outcome::NoChooser : Outcome::Cancelled};
    }
    const Owned<GVariant> results(g_variant_get_child_value(response, 1));
    const Owned<GVariant> uris(
        g_variant_lookup_value(results.get(), "uris", G_VARIANT_TYPE_STRING_ARRAY));
    const char* uri = "";
    if (uris && g_variant_n_children(uris.get()) > 0) {
        g_variant_get_child(uris.get(), 0, "&s", &uri);
    }
    const Owned<char> path(g_filename_from_uri(uri, nullptr, nullptr));
    return path ? FileAnswer{Outcome::Chosen, path.get()} : FileAnswer{Outcome::NoChooser};
}

}  // namespace

bool may_exist() {
    // With neither of these, GIO would start a bus, which would outlive the game.
    if (const char* address = std::getenv("DBUS_SESSION_BUS_ADDRESS")) {
        return *address != '\0' && g_dbus_is_supported_address(address, nullptr) != FALSE;
    }
    const char* folder = std::getenv("XDG_RUNTIME_DIR");
    std::error_code unknown;
    return folder != nullptr && is_socket(std::filesystem::path(folder) / "bus", unknown);
}

Parent parent_of(GLFWwindow* window) { return Parent{native::x11_window(window)}; }

FileAnswer ask(const FileQuestion& question, const std::filesystem::path& folder, Parent parent,
               const std::stop_token& stop) {
    Owned<GVariant> response;
    const Owned<GMainContext> context = enter_new_context();
    const Owned<GCancellable> cancellable(g_cancellable_new());
    const std::stop_callback on_stop(stop, [&] {
        g_cancellable_cancel(cancellable.get());
        g_main_context_wakeup(context.get());
    });
    const auto gave_up = [&] {
        return FileAnswer{stop.stop_requested() ? Outcome::Cancelled : Outcome::NoChooser};
    };
    const Owned<GDBusConnection> bus = connect_to_session(cancellable.get());
    if (!bus) {
        return gave_up();
    }
    g_dbus_connection_signal_subscribe(
        bus.get(), portal, "org.freedesktop.portal.Request", "Response", nullptr, nullptr,
        G_DBUS_SIGNAL_FLAGS_NONE,
        [](GDBusConnection*, const char*, const char*, const char*, const char*, GVariant* value,
           gpointer kept) { static_cast<Owned<GVariant>*>(kept)->reset(g_variant_ref(value)); },
        &response, nullptr);
    const Owned<GVariant> request(g_dbus_connection_call_sync(
        bus.get(), portal, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser",
        question.name ? "SaveFile" : "OpenFile", arguments_for(question, folder, parent), nullptr,
        G_DBUS_CALL_FLAGS_NONE, patience_milliseconds, cancellable.get(), nullptr));
    const auto asked_at = std::chrono::steady_clock::now();
    while (request && !response && !stop.stop_requested() &&
           g_dbus_connection_is_closed(bus.get()) == FALSE) {
        g_main_context_iteration(context.get(), TRUE);
    }
    return response ? answer_in(response.get(),
                                std::chrono::steady_clock::now() < asked_at + quickest_closing)
                    : gave_up();
}

}  // namespace cube2048::chooser
