package sudoku.play.plugin;

import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.api.Variant;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Language;

/** Makes one of a jar's variants and tries each of its methods, so that faults show at start and not in play. */
final class Admission {
    private static final Bundle TEXT = Bundle.beside(Admission.class);
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,39}");
    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_RULE = 300;

    private final JarClassLoader loader;
    private final PluginCalls.Call<?> call;

    Admission(JarClassLoader loader, PluginCalls.Call<?> call) {
        this.loader = loader;
        this.call = call;
    }

    Variant admit(String className, Path jar, PluginCalls calls) throws Exception {
        Variant plugin = construct(className);
        call.belongsTo(PlainText.excerpt(className, 100));
        String id = call.ask(loader, Message.verbatim("id()"), plugin::id);
        if (!ID.matcher(id).matches()) {
            throw new BadInputException(TEXT.message("id.invalid", PlainText.excerpt(id, 50)));
        }
        call.belongsTo(id);
        Map<Language, GuardedVariant.Texts> texts = new EnumMap<>(Language.class);
        for (Language language : Language.values()) {
            Locale locale = language.locale();
            String name = text("name()", () -> plugin.name(locale), LONGEST_NAME);
            String rule = text("rule()", () -> plugin.rule(locale), LONGEST_RULE);
            texts.put(language, new GuardedVariant.Texts(name, rule));
        }
        Random random = new Random(0);
        if (Fillability.isHopeless(
                () -> call.ask(loader, GuardedVariant.LAYOUT, () -> plugin.layout(random)),
                () -> call.turnTo(TEXT.message("doing.fill")))) {
            throw new BadInputException(TEXT.message("rules.unsolvable"));
        }
        return new GuardedVariant(id, texts, plugin, jar, calls);
    }

    private Variant construct(String className) throws Exception {
        String shown = PlainText.excerpt(className, 100);
        Message doing = TEXT.message("doing.construct", shown);
        Class<?> type = call.ask(loader, doing, () -> Class.forName(className, false, loader));
        if (!Variant.class.isAssignableFrom(type)) {
            throw new BadInputException(TEXT.message("class.stranger", shown));
        }
        if (!Modifier.isPublic(type.getModifiers())
                || Modifier.isAbstract(type.getModifiers())
                || Arrays.stream(type.getConstructors()).allMatch(made -> made.getParameterCount() > 0)) {
            throw new BadInputException(TEXT.message("class.closed", shown));
        }
        return call.ask(
                loader,
                doing,
                () -> type.asSubclass(Variant.class).getConstructor().newInstance());
    }

    private String text(String method, Callable<@Nullable String> code, int longest) throws Exception {
        String plain = PlainText.oneLine(call.ask(loader, Message.verbatim(method), code))
                .replaceAll(" +", " ")
                .strip();
        if (plain.isEmpty()) {
            throw new BadInputException(TEXT.message("call.blank", method));
        }
        return PlainText.excerpt(plain, longest);
    }
}
