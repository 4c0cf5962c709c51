#include <array>

#include "app/session/commands.hpp"
#include "app/ui/kit/widgets.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

class RecordsPanel : public Panel {
public:
    explicit RecordsPanel(Screen screen)
        : page_(screen == Screen::PastGames ? pages_.size() - 1 : 0) {}

    std::string title(const Ui& ui) const override { return ui.tr("Your play"); }
    float width() const override { return 780; }
    // Its pages differ in length, and the row that chooses among them must hold still.
    PanelPlace place() const override { return PanelPlace::FillsWindow; }

    void draw(Ui& ui) override {
        ui.flow = narrowed(ui.flow, ui.px(width()));
        const Rect row = ui.control_row();
        const std::size_t shown = page_;
        for (std::size_t i = 0; i < pages_.size(); ++i) {
            if (button(
                    ui,
                    column_of(row, static_cast<int>(i), static_cast<int>(pages_.size()), ui.px(4)),
                    pages_[i]->title(ui),
                    {.weight = i == shown ? Weight::Selected : Weight::Plain})) {
                page_ = i;
            }
        }
        pages_[shown]->draw(ui);
    }

private:
    std::array<std::unique_ptr<Panel>, 3> pages_{progress_panel(), scores_panel(),
                                                 past_games_panel()};
    std::size_t page_;
};

}  // namespace

std::unique_ptr<Panel> records_panel(Screen screen) {
    return std::make_unique<RecordsPanel>(screen);
}

}  // namespace cube2048
