"""Tell the forms of one word, such as `mouse, mice`, from words that mean the same."""

import re

from hangwords.language.codes import plain_name
from hangwords.words.genders import is_feminine_of
from hangwords.words.notation import MARKED_ENDING, shares_stem

# English has a closed list of irregular words. Each stands before its forms. A word that ends in
# one of them changes in the same way, as `understand` and `policeman` do.
_VERBS = """
    arise:arose,arisen be:am,is,are,was,were,been bear:bore,born,borne beat:beat,beaten bend:bent
    begin:began,begun bet:bet bid:bid,bade,bidden bind:bound bite:bit,bitten bleed:bled
    blow:blew,blown break:broke,broken breed:bred bring:brought build:built burn:burnt burst:burst
    buy:bought can:could cast:cast catch:caught choose:chose,chosen cling:clung come:came,come
    cost:cost creep:crept cut:cut deal:dealt dig:dug dive:dove do:did,done draw:drew,drawn
    dream:dreamt drink:drank,drunk drive:drove,driven dwell:dwelt eat:ate,eaten fall:fell,fallen
    feed:fed feel:felt fight:fought find:found fit:fit flee:fled fling:flung fly:flew,flown
    forbid:forbad forsake:forsook,forsaken freeze:froze,frozen get:got,gotten give:gave,given
    go:went,gone grind:ground grow:grew,grown hang:hung have:has,had hear:heard hew:hewn
    hide:hid,hidden hit:hit hold:held hurt:hurt keep:kept kneel:knelt knit:knit know:knew,known
    lay:laid lead:led lean:leant leap:leapt learn:learnt leave:left lend:lent let:let
    lie:lay,lain,lying light:lit lose:lost make:made may:might mean:meant meet:met mow:mown
    pay:paid plead:pled prove:proven put:put quit:quit read:read rid:rid ride:rode,ridden
    ring:rang,rung rise:rose,risen run:ran,run saw:sawn say:said see:saw,seen seek:sought
    sell:sold send:sent set:set sew:sewn shake:shook,shaken shall:should shave:shaven shear:shorn
    shed:shed shine:shone shoot:shot show:shown shrink:shrank,shrunk shut:shut sing:sang,sung
    sink:sank,sunk sit:sat slay:slew,slain sleep:slept slide:slid sling:slung slink:slunk
    slit:slit smell:smelt smite:smote,smitten sneak:snuck sow:sown speak:spoke,spoken speed:sped
    spell:spelt spend:spent spill:spilt spin:spun,span spit:spat,spit split:split spoil:spoilt
    spread:spread spring:sprang,sprung stand:stood steal:stole,stolen stick:stuck sting:stung
    stink:stank,stunk strew:strewn stride:strode,stridden strike:struck,stricken string:strung
    strive:strove,striven swear:swore,sworn sweep:swept swell:swollen swim:swam,swum swing:swung
    take:took,taken teach:taught tear:tore,torn tell:told think:thought throw:threw,thrown
    thrust:thrust tread:trod,trodden upset:upset wake:woke,woken wear:wore,worn weave:wove,woven
    wed:wed weep:wept wet:wet will:would win:won wind:wound wring:wrung write:wrote,written
"""
_PLURALS = """
    alga:algae analysis:analyses antenna:antennae appendix:appendices axis:axes basis:bases
    bacterium:bacteria cactus:cacti child:children crisis:crises criterion:criteria datum:data
    curriculum:curricula deer:deer diagnosis:diagnoses die:dice fish:fish focus:foci foot:feet
    formula:formulae fungus:fungi goose:geese index:indices larva:larvae louse:lice man:men
    matrix:matrices medium:media mouse:mice nucleus:nuclei oasis:oases ox:oxen penny:pence
    person:people phenomenon:phenomena radius:radii series:series sheep:sheep species:species
    stimulus:stimuli syllabus:syllabi that:those thesis:theses this:these tooth:teeth
"""
_COMPARATIVES = """
    bad:worse,worst badly:worse,worst far:farther,farthest,further,furthest good:better,best
    ill:worse,worst late:latter,last little:less,least many:more,most much:more,most
    old:elder,eldest well:better,best
"""

# How a word's last letters change in its regular forms. Besides English ones, these are the
# plurals of the Romance languages.
_ENDINGS = {
    "": "s es ed ing er est x",
    "e": "ed ing er est i",
    "y": "ies ied ier iest",
    "f": "ves",
    "fe": "ves",
    "z": "ces",
    "al": "aux",
    "o": "i",
}
_GERMAN_PLURAL_ENDINGS = ("", "e", "en", "n", "nen", "se")  # The word may get an umlaut too.
_DOUBLING_ENDINGS = ("ed", "ing", "er", "est")  # As in `big, bigger`.
_SHORTEST_STEM = 2  # Letters.
# What stands before a form without being part of it, as in `the mice` and `hat gesehen`.
_SMALL_WORDS = re.compile(
    r"(?i)^(?:(?:to|the|an?|has|have|had|sich|er|hat|ist|am|der|die|das|el|l[aeo]s?|il|i) )+"
)
_GERMAN_ARTICLES = ("der", "die", "das")
_COMPARED_BY_A_WORD = ("more", "most")
# `nehmen, nahm, genommen`, `anfangen, fing an, angefangen` or `sehen, sieht, sah, hat gesehen`
_GERMAN_VERB = re.compile(
    r"\w+n(?:, \w+(?<!en)(?: \w+)?){1,2}, (?:\w*ge\w{2,}|(?:hat|ist) \w+)(?:en|t)"
    r"|\w+n, \w+(?<!en)(?: \w+)?, (?:be|ver|ent|er|emp|zer)\w+en"
)
_LATIN_FORMS = re.compile(r"\w+or?, \w+[aei]r[ei](?:, .*)?|\w+, \w+(?:ae|is)(?:, .*)?")
_PARTS_OF_A_STRONG_VERB = 3


def _read_table(text: str) -> dict[str, list[str]]:
    """Read entries such as `go:went,gone`."""
    table: dict[str, list[str]] = {}
    for entry in text.split():
        word, _, forms = entry.partition(":")
        table.setdefault(word, []).extend(forms.split(","))
    return table


_IRREGULAR = _read_table(_VERBS + _PLURALS + _COMPARATIVES)


def without_forms(parts: list[str]) -> list[str]:
    """The parts that are no form of an earlier one: `child, children, kid` leaves two."""
    if len(parts) > 1 and _are_principal_parts(parts):
        return parts[:1]
    words: list[str] = []
    for part in parts:
        if not any(_is_form(part, of=word) for word in words):
            words.append(part)
    return words


def _is_form(part: str, of: str) -> bool:
    """Whether the part is a plural, a tense or a comparative. A feminine is a word of its own."""
    if re.fullmatch(MARKED_ENDING, part) or (part in _GERMAN_ARTICLES and of.istitle()):
        return True
    if is_feminine_of(of, part):
        return False
    if "/" in part:  # `was/were`
        return all(_is_form(side.strip(), of) for side in part.split("/"))
    words = _SMALL_WORDS.sub("", of).split()
    forms = _SMALL_WORDS.sub("", part).split()
    if forms[1:] == words and forms[0] in _COMPARED_BY_A_WORD:
        return True
    if not words or len(words) != len(forms):
        return False
    changed = [(word, form) for word, form in zip(words, forms, strict=True) if word != form]
    if not changed:  # `put, put`, or `der Lehrer, die Lehrer`. But `die Bekannte` is feminine.
        is_german_plural = part.startswith("die ") and not part.endswith("e")
        return is_german_plural or _is_irregular_form(words[0].lower(), words[0].lower())
    return all(_is_form_of_one_word(word, form) for word, form in changed)


def _is_form_of_one_word(word: str, form: str) -> bool:
    if _is_irregular_form(word.lower(), form.lower()):
        return True
    plain, plain_form = plain_name(word), plain_name(form)
    are_german_nouns = word.istitle() and form.istitle()
    if are_german_nouns and plain_form in [plain + ending for ending in _GERMAN_PLURAL_ENDINGS]:
        return True
    if plain.endswith("ward"):  # `towards` is another spelling.
        return False
    if any(plain_form == plain + plain[-1:] + ending for ending in _DOUBLING_ENDINGS):
        return True
    for last_letters, endings in _ENDINGS.items():
        stem = plain.removesuffix(last_letters)
        can_change = plain.endswith(last_letters) and len(stem) >= _SHORTEST_STEM
        if can_change and plain_form in [stem + ending for ending in endings.split()]:
            return True
    return False


def _is_irregular_form(word: str, form: str) -> bool:
    for start in range(len(word)):
        beginning, end = word[:start], word[start:]
        if form in [beginning + changed for changed in _IRREGULAR.get(end, ())]:
            return True
    return False


def _are_principal_parts(parts: list[str]) -> bool:
    """Whether they are the forms by which a verb or a Latin noun is learnt in other languages."""
    first, *others = parts
    if _GERMAN_VERB.fullmatch(", ".join([first.lower().removeprefix("sich "), *others])):
        return True
    if _LATIN_FORMS.fullmatch(", ".join(map(plain_name, parts))) and shares_stem(first, others[0]):
        return True
    if len(parts) != _PARTS_OF_A_STRONG_VERB:
        return False
    # The last two differ only in their vowels and their ending: `drikke, drak, drukket`.
    verb, past, participle = [_SMALL_WORDS.sub("", part.lower()) for part in parts]
    return verb[:1] == past[:1] and _consonants(participle).startswith(_consonants(past))


def _consonants(word: str) -> str:
    return re.sub("[aeiou]", "", word)
