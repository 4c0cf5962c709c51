#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "app/language/language_files.hpp"
#include "app/wording/translator.hpp"

namespace cube2048::lang {
namespace {

Translator translator_of(std::string_view code) {
    return Translator(embedded_file(std::string(code) + ".mo"));
}

TEST(Catalogues, AreThoseOfTheTableOfLanguages) {
    std::set<std::string> found{std::string(english.code)};
    for (const auto& file : std::filesystem::directory_iterator(CUBE2048_SOURCE_DIR "/po")) {
        if (file.path().extension() == ".po") {
            found.insert(file.path().stem().string());
        }
    }
    std::set<std::string> listed;
    for (const Language& language : languages) {
        listed.emplace(language.code);
        EXPECT_EQ(translator_of(language.code).language().code, language.code);
    }
    EXPECT_EQ(found, listed);
}

TEST(Translator, KeepsArgumentsAsText) {
    const Translator tr = translator_of("es");
    EXPECT_EQ(tr("Menu"), "Menú");
    EXPECT_EQ(tr("not in the catalogue"), "not in the catalogue");
    EXPECT_EQ(tr("Saved as {}", std::string("{0} %s")), "Guardada como {0} %s");
}

TEST(Translator, ACatalogueCutShortLeavesEnglish) {
    const std::string_view whole = embedded_file("es.mo");
    for (const std::size_t length : {1, 7, 30, 4000}) {
        EXPECT_EQ(Translator(whole.substr(0, length))("Menu"), "Menu");
    }
}

TEST(Translator, UsesEachCataloguesPluralRule) {
    const auto moves = [](std::string_view code, std::initializer_list<std::uint64_t> counts) {
        const Translator tr = translator_of(code);
        std::string list;
        for (const std::uint64_t count : counts) {
            list += tr.plural("{} move", "{} moves", count) + ";";
        }
        return list;
    };
    EXPECT_EQ(moves("en", {0, 1, 1000}), "0 moves;1 move;1,000 moves;");
    EXPECT_EQ(moves("es", {1, 1234567}), "1 jugada;1.234.567 jugadas;");
    EXPECT_EQ(moves("fr", {0, 1, 2}), "0 coup;1 coup;2 coups;");
    EXPECT_EQ(moves("ru", {1, 2, 5, 11, 12, 21, 22, 111}),
              "1 ход;2 хода;5 ходов;11 ходов;12 ходов;21 ход;22 хода;111 ходов;");
    EXPECT_EQ(moves("ja", {1, 2}), "1手;2手;");
    EXPECT_EQ(translator_of("ru").plural("{} cat", "{} cats", 21), "21 cats");
}

TEST(Translator, WritesNumbersAndDatesTheLocalWay) {
    const auto figures = [](std::string_view code) {
        const Translator tr = translator_of(code);
        return tr.number(1234567) + " | " + tr.percent(12.5, 1) + " | " +
               tr.date(std::chrono::year(2026) / 3 / 4);
    };
    EXPECT_EQ(figures("en"), "1,234,567 | 12.5% | 2026-03-04");
    EXPECT_EQ(figures("de"), "1.234.567 | 12,5\u00a0% | 04.03.2026");
    EXPECT_EQ(figures("es"), "1.234.567 | 12,5\u00a0% | 4/3/2026");
    EXPECT_EQ(figures("fr"), "1\u00a0234\u00a0567 | 12,5\u00a0% | 04/03/2026");
    EXPECT_EQ(figures("pt_BR"), "1.234.567 | 12,5% | 04/03/2026");
    EXPECT_EQ(figures("ru"), "1\u00a0234\u00a0567 | 12,5\u00a0% | 04.03.2026");
    EXPECT_EQ(figures("ja"), "1,234,567 | 12.5% | 2026/03/04");
    EXPECT_EQ(figures("zh_CN"), "1,234,567 | 12.5% | 2026/3/4");
}

}  // namespace
}  // namespace cube2048::lang
