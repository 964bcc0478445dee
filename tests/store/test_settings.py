import re
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkanoid.store.settings.values import Settings
from arkanoid.store.store import Store
from tests.packs.samples import damaged

CLEAN = 'version = 1\nloop = "tick"\nmusic_volume = 1.0\n[keys]\nleft = "A"\n'
EXPECTED = Settings(loop="tick", music_volume=1.0, keys=Settings().keys | {"left": "A"})


def opened(folder, text):
    (folder / "settings.toml").write_bytes(text.encode(errors="surrogateescape"))
    return Store(folder)


def after(store, **changes):
    """Change settings, check that they read back, and return the file's text."""
    store.change_settings(**changes)
    store.flush()
    assert Store(store.data_folder).settings == store.settings
    return (store.data_folder / "settings.toml").read_bytes().decode(errors="surrogateescape")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", " \r\n\r\n  "),
        CLEAN.upper().replace('"A"', '"a"'),
        CLEAN.replace("version = 1", "# mine").replace("_volume = 1.0", "-volume = 1"),
        CLEAN.replace('loop = "tick"\n', "") + 'loop = "tick"',
    ],
)
def test_a_file_as_typed_reads_like_a_clean_one_and_takes_changes(tmp_path, text):
    store = opened(tmp_path, text)
    assert store.settings == EXPECTED
    store.change_settings(music_volume=0.5, loop="fixed")
    store.flush()
    assert (Store(tmp_path).settings, list(store.notices)) == (store.settings, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("vsinc = false", "did you mean 'vsync'?"),
        ('shake = "no"', "true or false"),
        ("effects_volume = 80", "from 0 to 1"),
        ("mouse_sensitivity = nan", "from 0.25 to 3"),
        ('difficulty = "brutal"', "easy, normal, hard"),
        ("difficulty = hard", "put text in straight quotes"),
        ('player_name = "Ann', "not valid TOML"),
        ('player_name = """Ann', "not valid TOML"),
        ('player_name = "Zo\udceb"', "not UTF-8"),
        ("shake false", "not valid TOML"),
        ("[keys", "not valid TOML"),
        ("[video]", "unknown table"),
        ('keys.fire = "spcae"', "did you mean 'SPACE'?"),
        ('keys.fire = "F11"', "already has another use"),
    ],
)
def test_one_bad_line_is_named_and_spoils_no_other(tmp_path, line, cause):
    text = CLEAN.replace("\n", f"\n{line}\n", 1)
    store = opened(tmp_path, text)
    (notice,) = store.notices
    assert notice.startswith("settings.toml, line 2: ")
    assert cause in notice
    assert store.settings == EXPECTED
    assert after(store) == text
    assert after(store, music_volume=0.5) == text.replace("1.0", "0.5")
    assert [path.name for path in tmp_path.glob("*.toml")] == ["settings.toml"]


def test_of_a_setting_given_twice_the_later_counts_and_takes_changes(tmp_path):
    store = opened(tmp_path, "flashes = true\nshake = false\nflashes = false\n")
    assert list(store.notices) == ["settings.toml, line 3: flashes is set twice, so line 1 is ignored."]
    assert store.settings == Settings(shake=False, flashes=False)
    assert after(store, flashes=True) == "flashes = true\nshake = false\nflashes = true\n"


def test_a_bad_line_becomes_a_comment_once_the_game_sets_that_setting(tmp_path):
    store = opened(tmp_path, "shake = false\ndifficulty = hard  # mine")
    assert after(store, difficulty="easy") == 'shake = false\ndifficulty = "easy"\n# difficulty = hard  # mine\n'


def test_a_typo_made_while_the_game_runs_is_reported_and_kept(tmp_path):
    store = opened(tmp_path, "shake = false\n")
    (tmp_path / "settings.toml").write_text("shake = false\nvsync = nope\n", newline="")
    assert after(store, shake=True) == "shake = true\nvsync = nope\n"
    assert "line 2" in store.notices[0]


@pytest.mark.parametrize(
    ("text", "keys", "notice"),
    [
        (
            '[keys]\nleft = "S"\nright = "F"',
            {"left": "S", "right": "F", "fast_forward": "RIGHT"},
            "line 3: F is the key for right, so fast_forward has moved to RIGHT.",
        ),
        ('[keys]\nleft = "1"\nright = "_1"', {"left": "_1"}, "line 3: _1 cannot be the key for both left and right."),
        (
            '[keys]\nfire = "SPACE"\npause = "space"',
            {"fire": "P", "pause": "SPACE"},
            "line 2: SPACE cannot be the key for both pause and fire.",
        ),
    ],
)
def test_one_key_has_one_action(tmp_path, text, keys, notice):
    store = opened(tmp_path, text)
    assert (store.settings.keys, store.notices[0]) == (Settings().keys | keys, f"settings.toml, {notice}")
    after(store, keys={"precise": "Z"})
    assert not Store(tmp_path).notices


def test_a_loop_is_never_a_path_or_a_module(tmp_path):
    store = opened(tmp_path, 'loop = "mine.py:Loop"')
    assert (store.settings.loop, len(store.notices)) == ("", 1)
    with pytest.raises(ValueError, match=r"unknown value .* for 'loop'"):
        store.change_settings(loop="mine.py:Loop")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        '# evenings\nmusic-volume = 0.3  # quiet\nkeys.left = "A"  # one hand\n',
        "\ufeff  'Music Volume' = 3e-1 # quiet\n\n# hands\n[ KEYS ] # mine\n  LEFT='a' # one hand",
        'shake = TRUE # calm\nkeys = { left = "A" } # one hand\nmusic_volume = 0.3\n',
        '[keys] # first\nleft = """\nA""" # one hand\nmusic_volume = 0.3 # caf\udce9\n',
        "# only a comment",
    ],
)
def test_comments_survive_every_spelling(tmp_path, text, line_end):
    store = opened(tmp_path, text.replace("\n", line_end))
    changed = after(store, music_volume=7, shake=False, keys={"left": "Q", "fire": "up"})
    assert re.findall("#[^\r\n]*", changed) == re.findall("#.*", text)
    assert (store.settings.music_volume, store.settings.keys["fire"], list(store.notices)) == (1, "UP", [])
    assert tomllib.loads(changed.removeprefix("\ufeff"))
    assert "\n" not in text or set(re.findall("\r?\n", changed)) == {line_end}


@given(content=damaged(f"# one\nshake = false # two\n{CLEAN}right = 'D'\n".encode()), key=st.sampled_from("ADFP"))
def test_any_damage_loses_no_comment_and_takes_changes(tmp_path_factory, content, key):
    text = content.replace(b"\0", b"").decode(errors="surrogateescape")
    store = opened(tmp_path_factory.mktemp("damaged"), text)
    changed = after(store, music_volume=0.5, shake=True, keys={"fire": key})
    assert all(comment in changed for comment in re.findall("# (?:one|two)", text))
    assert len(set(store.settings.keys.values())) == len(store.settings.keys)


def test_two_copies_cannot_give_one_key_to_two_actions(tmp_path):
    first = Store(tmp_path)
    second = Store(tmp_path)
    after(first, keys={"left": "X"})
    second.change_settings(keys={"fire": "X"})
    second.flush()
    assert Store(tmp_path).settings.keys == Settings().keys | {"fire": "X", "left": "SPACE"}


def test_two_copies_do_not_undo_each_other(tmp_path):
    first = Store(tmp_path)
    second = Store(tmp_path)
    first.change_settings(vsync=False, keys=first.settings.keys | {"left": "A"})
    first.flush()
    second.change_settings(shake=False, keys=second.settings.keys | {"right": "D"})
    second.flush()
    keys = Settings().keys | {"left": "A", "right": "D"}
    assert Store(tmp_path).settings == Settings(vsync=False, shake=False, keys=keys)


@given(name=st.text(max_size=20) | st.just('"\nvsync = false'))
def test_any_name_reads_back(tmp_path_factory, name):
    folder = tmp_path_factory.getbasetemp() / "names"
    store = Store(folder)
    store.change_settings(player_name=name)
    store.flush()
    assert Store(folder).settings == Settings(player_name=name)


def test_a_file_from_a_newer_version_applies_and_is_never_edited(tmp_path):
    text = "version = 99\nshake = false\nhaptics = 3\n"
    store = opened(tmp_path, text)
    assert store.notices[0] == "settings.toml, line 1: the file is from a newer version of the game."
    store.change_settings(shake=False)
    store.flush()
    assert (tmp_path / "settings.toml").read_text() == text
    store.change_settings(flashes=False)
    store.flush()
    assert (tmp_path / "settings-kept-1.toml").read_text() == text
    assert store.notices[-1].endswith("from a newer version of the game. It is kept as settings-kept-1.toml.")
    later = Store(tmp_path)
    assert later.settings == Settings(shake=False, flashes=False)
    assert not later.notices


@pytest.mark.parametrize("cap", ["0", "0.0", "10", "59.94", "1000"])
def test_the_frame_rate_cap_may_be_off_or_in_its_range(tmp_path, cap):
    store = opened(tmp_path, f"max_fps = {cap}\n")
    assert store.settings.max_fps == float(cap)
    assert not store.notices


@pytest.mark.parametrize("cap", ["-1", "1", "9.9", "1001", "nan", "inf", "false", "true", '"60"', '"off"'])
def test_any_other_frame_rate_cap_is_refused_with_what_is_allowed(tmp_path, cap):
    store = opened(tmp_path, f"max_fps = {cap}\n")
    assert store.settings.max_fps == 0
    assert list(store.notices) == [
        "settings.toml, line 1: max_fps must be 0 for no limit, or a number from 10 to 1000."
    ]


def test_the_frame_rate_cap_can_be_turned_off_in_the_game(tmp_path):
    assert after(opened(tmp_path, "max_fps = 60\n"), max_fps=0) == "max_fps = 0.0\n"
