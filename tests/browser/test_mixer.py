"""What comes out of the speaker when a program uses pygame.mixer."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.actions import caption, downloaded, import_file, plays
from tests.snippets.program.sounds import MIDI, wav

# Gives the pitches that sound on the left and on the right, as they leave the page.
EARS = """
const ears = []
const connect = AudioNode.prototype.connect
AudioNode.prototype.connect = function (to, ...more) {
    if (to instanceof AudioDestinationNode) {
        const sides = connect.call(this, new ChannelSplitterNode(this.context))
        for (const side of [0, 1]) {
            const ear = new AnalyserNode(this.context, {smoothingTimeConstant: 0})
            ears.push(connect.call(sides, ear, side))
        }
    }
    return connect.call(this, to, ...more)
}
window.pitches = () => ears.map(ear => {
    const levels = new Float32Array(ear.frequencyBinCount)
    ear.getFloatFrequencyData(levels)
    const level = hertz => levels[Math.round(hertz * ear.fftSize / ear.context.sampleRate)]
    return [300, 600, 900, 1200].filter(hertz => level(hertz) > -45)
})
"""
GAME = """\
import array, math, pygame
from pygame.mixer import Sound, music
pygame.mixer.pre_init(6000)
pygame.init()
pygame.display.set_mode((320, 240))
music.set_endevent(pygame.USEREVENT)
music.load("long.wav")
music.play(-1)

def pan():
    music.unpause()
    Sound("beep.wav").play(-1).set_volume(1, 0)

def queue():
    pygame.mixer.stop()
    music.load("beep.wav")
    music.play()
    music.queue("next.wav", loops=-1)

def make():
    music.load("tune.mid")
    music.play(-1)
    wave = [int(8000 * math.sin(math.tau * n / 10)) for n in range(600)]
    Sound(array.array("h", [side * level for level in wave for side in (0, 1)])).play(-1)

keys = dict(s=lambda: music.set_pos(60), p=music.pause, l=pan, q=queue, m=make)
while True:
    event = pygame.event.wait()
    if event.type == pygame.KEYDOWN and event.unicode in keys:
        keys[event.unicode]()
    if event.type == pygame.USEREVENT:
        pygame.display.set_caption("The next tune")
"""
PROJECT = {
    "main.py": GAME,
    "long.wav": wav((300, 60), (600, 60), rate=4000),
    "beep.wav": wav((900, 0.2)),
    "next.wav": wav((1200, 1)),
    "tune.mid": MIDI,
}
UNPLAYABLE = "This browser cannot play tune.mid, so it is silent."


def test_sounds_and_music_follow_the_program_and_the_play_here_and_in_a_download(reader, tmp_path):
    page, game = reader.page, reader.game()

    def hears(left, right, after=""):
        if after:
            page.keyboard.press(after)
        page.wait_for_function("due => pitches().join('|') === due.join('|')", arg=[left, right])

    page.add_init_script(EARS)
    with ZipFile(zipped := tmp_path / "tunes.zip", "w") as archive:
        for path, content in PROJECT.items():
            archive.writestr(path, content)
    expect(import_file(reader.open("workbench/"), zipped)).to_contain_text("Imported tunes.zip")
    reader.settle().press("Play")
    hears([300], [300])
    reader.wait_for_tick(2)
    hears([600], [600], after="s")
    hears([], [], after="p")
    hears([600, 900], [600], after="l")
    for off, on in ("Pause", "Resume"), ("Mute", "Mute"):
        reader.press(off)
        hears([], [])
        reader.press(on)
        hears([600, 900], [600])
    game.locator(".glass canvas").focus()
    hears([1200], [1200], after="q")
    expect(caption(reader)).to_have_text("The next tune")
    hears([], [600], after="m")
    expect(game).to_contain_text(UNPLAYABLE)
    reader.press("Pause")
    reader.settle().seek(1)
    hears([], [])
    reader.press("Take the controls")
    hears([300], [300])
    expect(game).not_to_contain_text(UNPLAYABLE)

    reader.site = downloaded(reader, "Download for the web", tmp_path).as_uri()
    expect(page.locator(".notice .status")).to_contain_text("Browsers cannot play tune.mid")
    page.goto(reader.site)
    plays(page)
    hears([300], [300])
    hears([], [600], after="m")
    expect(game).to_contain_text(UNPLAYABLE)
