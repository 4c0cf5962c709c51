#include "app/ui/access/board_words.hpp"
#include "app/ui/panels/panel.hpp"

namespace cube2048 {
namespace {

/// All that the reading keys say, as a list that a direction pad can go through.
class WordsPanel : public Panel {
public:
    std::string title(const Ui& ui) const override { return ui.tr("Read the board"); }
    float width() const override { return 620; }

    void draw(Ui& ui) override {
        const Stage& stage = ui.session.stage();
        const access::BoardWords words(ui.tr, stage.rules(), stage.position());
        draw_reading(ui, words.merges());
        for (const Face seen : words.faces()) {
            draw_reading(ui, seen == Face::Front ? words.front() : words.face(seen));
        }
        for (const Rank rank : words.ranks()) {
            draw_reading(ui, words.whereabouts(rank));
        }
    }

private:
    static void draw_reading(Ui& ui, const std::string& text) {
        const float margin = ui.px(6);
        const float height = ui.pen.measure(text, Type::Body, ui.flow.size().x - 2 * margin).y;
        const Rect row =
            cut_top(ui.flow, std::max(height + 2 * margin + 1, ui.px(ui.target(0))), ui.px(4));
        touch(ui, {.rect = row, .label = text, .role = access::Role::Note});
        ui.pen.paragraph(inset(row, {margin, (row.size().y - height - 1) / 2}), text, Type::Body,
                         ui.theme.text);
    }
};

}  // namespace

std::unique_ptr<Panel> words_panel() { return std::make_unique<WordsPanel>(); }

}  // namespace cube2048
