// Windows' common dialogs.

#include <windows.h>
// After windows.h, which it needs.
#include <commdlg.h>
#include <objbase.h>

#include <bit>
#include <thread>

#include "app/desktop/chooser.hpp"
#include "app/platform/file.hpp"

namespace cube2048::chooser {
namespace {

using Outcome = FileAnswer::Outcome;

constexpr std::size_t longest_path = 32768;

std::wstring wide(const std::string& utf8) { return platform::from_utf8(utf8).native(); }

FileAnswer show_dialog(const FileQuestion& question, const std::filesystem::path& folder,
                       Parent parent) {
    using namespace std::string_literals;
    std::wstring path = wide(question.name.value_or(""));
    path.resize(longest_path);
    const std::wstring title = wide(question.title);
    const std::wstring filters =
        L"Cube 2048\0*.cube2048;*.cube2048-backup\0"s + wide(question.all_files) + L"\0*.*\0"s;
    OPENFILENAMEW dialog{};
    dialog.lStructSize = sizeof dialog;
    dialog.hwndOwner = std::bit_cast<HWND>(parent);
    dialog.lpstrFilter = filters.c_str();
    dialog.lpstrFile = path.data();
    dialog.nMaxFile = static_cast<DWORD>(path.size());
    dialog.lpstrInitialDir = folder.c_str();
    dialog.lpstrTitle = title.c_str();
    dialog.Flags = OFN_EXPLORER | OFN_HIDEREADONLY | OFN_NOCHANGEDIR | OFN_PATHMUSTEXIST |
                   (question.name ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST);
    if ((question.name ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog)) == FALSE) {
        return {CommDlgExtendedError() == 0 ? Outcome::Cancelled : Outcome::NoChooser};
    }
    return {Outcome::Chosen, platform::to_utf8(path.c_str())};
}

BOOL CALLBACK close_if_shown(HWND window, LPARAM /*unused*/) {
    if (IsWindowVisible(window) != FALSE) {
        PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
}

}  // namespace

bool may_exist() { return true; }

Parent parent_of(GLFWwindow* /*window*/) {
    return Parent{reinterpret_cast<std::uintptr_t>(GetActiveWindow())};
}

FileAnswer ask(const FileQuestion& question, const std::filesystem::path& folder, Parent parent,
               const std::stop_token& stop) {
    // A dialog has no call that ends it, and may not have opened yet when the request comes.
    const std::jthread closer([&stop, asker = GetCurrentThreadId()](const std::stop_token& done) {
        for (; !done.stop_requested(); Sleep(50)) {
            if (stop.stop_requested()) {
                EnumThreadWindows(asker, close_if_shown, 0);
            }
        }
    });
    const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    FileAnswer answer = show_dialog(question, folder, parent);
    if (SUCCEEDED(com)) {
        CoUninitialize();
    }
    return answer;
}

}  // namespace cube2048::chooser
