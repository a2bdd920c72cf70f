"""Plain Manim scenes, which know nothing of this project. There is no LaTeX among them."""

from pathlib import Path

import manim as m
import numpy as np
from manim import BLUE, DOWN, GREEN, LEFT, PI, RED, RIGHT, UP, YELLOW
from PIL import Image


def picture():
    """Soft at its edge, and different in every direction."""
    y, x = np.mgrid[0:48, 0:64]
    alpha = np.clip(900 - 30 * np.hypot(x - 32, y - 24), 0, 255)
    return np.dstack([x * 4, y * 5, (x // 8 + y // 8) % 2 * 255, alpha]).astype(np.uint8)


def asset(name):
    folder = Path(m.config.media_dir)
    folder.mkdir(parents=True, exist_ok=True)
    return folder / name


class Words(m.Scene):
    def construct(self):
        plain = m.Text("Least squares", t2c={"squares": YELLOW}).shift(UP * 2)
        marked = m.MarkupText('<b>bold</b> <span foreground="red">red</span> <u>under</u>')
        lines = m.Paragraph("two", "lines").shift(DOWN * 2)
        self.add(lines)
        self.play(m.Write(plain), m.AddTextLetterByLetter(marked), run_time=1)
        self.play(m.Unwrite(plain), m.Indicate(marked), run_time=1)


class Maths(m.Scene):
    def construct(self):
        before, after = m.MathTypst("y = a x + b", font_size=96), m.MathTypst("b = y - a x", font_size=96)
        self.add(m.Typst("*Solve* for $b$").to_edge(UP))
        self.play(m.FadeIn(before, shift=UP))
        self.play(m.TransformMatchingShapes(before, after))
        self.play(m.Circumscribe(after))


class Pens(m.Scene):
    def construct(self):
        joins = m.VGroup(*(m.Triangle(joint_type=join, stroke_width=30) for join in m.LineJointType))
        caps = m.VGroup(*(m.Arc(angle=2, cap_style=cap, stroke_width=30) for cap in m.CapStyleType))
        star = m.Star(inner_radius=0.25, stroke_width=12, fill_opacity=0.5).set_stroke(RED, 28, background=True)
        others = m.VGroup(star, m.DashedVMobject(m.Circle()), m.Arrow(), m.Brace(m.Square()), m.Annulus(0.5, 1))
        rows = m.VGroup(*(row.arrange(buff=0.7) for row in (joins, caps, others))).arrange(DOWN, buff=0.7)
        self.play(m.Create(joins), m.Create(caps), m.DrawBorderThenFill(others), run_time=1)
        self.play(m.Rotate(rows, 0.4))


class Graphs(m.Scene):
    def construct(self):
        axes = m.Axes((0, 4), (0, 3), 8, 5, axis_config={"label_constructor": m.MathTypst, "include_numbers": True})
        curve = axes.plot(lambda x: 1.5 + np.sin(2 * x), color=YELLOW)
        self.add(m.NumberPlane().set_opacity(0.3), axes)
        self.play(m.Create(curve), m.FadeIn(axes.get_area(curve, (1, 3))))
        self.play(m.MoveAlongPath(m.Dot(radius=0.15), curve))


class Drawing(m.Scene):
    def construct(self):
        asset("drawing.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0ZM2 2V7H7V2Z" fill="teal"/>'
            '<circle cx="6" cy="6" r="3" fill="gold" fill-opacity=".6" stroke="red" stroke-width="8"/></svg>'
        )
        drawing = m.SVGMobject(asset("drawing.svg"), height=5)
        self.play(m.SpinInFromNothing(drawing))
        self.play(m.ApplyWave(drawing), run_time=1)


class Images(m.Scene):
    def construct(self):
        image, still = m.ImageMobject(picture()).set(height=4), m.ImageMobject(picture()).set(height=3).to_edge(LEFT)
        self.add(m.Square(3, fill_opacity=1, color=BLUE), still)
        self.play(m.FadeIn(image))
        self.add(m.Circle(stroke_width=20))
        self.play(image.animate.shift(RIGHT * 6).rotate(0.7))
        self.play(m.FadeOut(image))


class Gradients(m.Scene):
    def construct(self):
        square = m.Square(4, fill_opacity=1, stroke_width=20).set_fill([RED, GREEN, BLUE]).set_stroke([YELLOW, RED])
        disc = m.Circle(1.5, fill_opacity=0.8).set_sheen(0.6, m.DR).shift(RIGHT * 4)
        self.add(square, disc, m.Text("Gradient", gradient=(RED, BLUE)).to_edge(UP))
        self.play(m.Rotate(square, 1), disc.animate.set_fill(BLUE, [0, 1]).shift(LEFT * 2))


class ColouredByAnImage(m.Scene):
    def construct(self):
        Image.fromarray(picture()).save(asset("colours.png"))
        rings = m.VGroup(*(m.Circle(2, m.WHITE, stroke_width=40).shift(RIGHT * x) for x in (-1, 1)))
        self.add(rings.color_using_background_image(str(asset("colours.png"))))
        self.play(rings.animate.scale(1.4))


class Clouds(m.Scene):
    def construct(self):
        cloud = m.PointCloudDot(radius=2, density=6, stroke_width=4)
        self.add(m.Square(fill_opacity=1, color=BLUE), cloud)
        self.play(cloud.animate.shift(RIGHT * 2).set_color(RED))


class Transforms(m.Scene):
    def construct(self):
        square, star, word = m.Square(3, fill_opacity=0.5), m.Star(outer_radius=2, color=RED), m.Text("star").scale(2)
        self.play(m.Transform(square, m.Circle(2, fill_opacity=1), path_arc=1))
        self.play(m.ReplacementTransform(square, star), run_time=0.7)
        self.play(m.FadeTransform(star, word), run_time=0.5)
        self.play(word.animate(rate_func=m.there_and_back).shift(UP).set_color(GREEN))


class Tracked(m.Scene):
    def construct(self):
        size = m.ValueTracker(1)
        disc = m.always_redraw(lambda: m.Circle(size.get_value(), fill_opacity=0.6))
        number = m.DecimalNumber(1, mob_class=m.Text)
        self.add(disc, number.add_updater(lambda it: it.set_value(size.get_value()).next_to(disc)))
        self.play(size.animate.set_value(3))
        size.set_value(2)
        self.wait(0.5)
        self.play(size.animate.increment_value(-1), rate_func=m.linear)


class Ticking(m.Scene):
    def construct(self):
        arm = m.Line(m.ORIGIN, RIGHT * 3, stroke_width=20).add_updater(
            lambda it, dt: it.rotate(2 * dt, about_point=m.ORIGIN)
        )
        self.add(arm, m.TracedPath(arm.get_end, stroke_width=12, stroke_color=YELLOW, dissipating_time=0.9))
        self.wait(0.9)
        self.play(m.FadeIn(m.Square()), run_time=0.5)
        self.pause(0.5)
        self.wait_until(lambda: arm.get_end()[1] < -1)
        self.wait(0.5)


class CountingFrames(m.Scene):
    """An updater that ignores `dt` shows how often it is called."""

    def construct(self):
        square = m.Square(3, fill_opacity=1).add_updater(lambda it, dt: it.rotate(0.1))
        self.add(square)
        self.wait(0.6)
        self.wait_until(lambda: self.time > 1.3)
        self.play(m.FadeIn(m.Dot()), run_time=0.6)


class InTurn(m.Scene):
    def construct(self):
        squares = m.VGroup(*(m.Square(fill_opacity=0.7, color=c) for c in (RED, GREEN, BLUE))).arrange()
        ring = m.Circle(3)
        self.play(m.LaggedStart(*map(m.GrowFromCenter, squares), lag_ratio=0.4), run_time=1)
        self.play(m.Succession(m.Create(ring), m.Wait(0.3), m.Rotate(squares, 1), m.FadeOut(ring)), run_time=2)


class Rates(m.Scene):
    def construct(self):
        rates = m.linear, m.rush_into, m.wiggle, m.rate_functions.ease_out_bounce, m.rate_functions.ease_in_back
        discs = [m.Dot(LEFT * 4 + UP * (3 - 1.4 * i), 0.6) for i in range(len(rates))]
        moves = [disc.animate(rate_func=rate).shift(RIGHT * 7) for disc, rate in zip(discs, rates, strict=True)]
        self.play(*moves, m.GrowArrow(m.Arrow(), run_time=0.4))
        self.play(m.ChangeSpeed(discs[0].animate.shift(LEFT * 5), {0.3: 1, 0.6: 0.4}))


class Layers(m.Scene):
    def construct(self):
        red, green, blue = (m.Square(3, fill_opacity=1, color=c) for c in (RED, GREEN, BLUE))
        self.add(red.set_z_index(1), green.shift(m.UR))
        self.add_foreground_mobject(m.Circle(fill_opacity=1, color=YELLOW).shift(m.UR * 1.5))
        self.play(blue.shift(LEFT * 3).animate.shift(RIGHT * 5), run_time=0.6)
        self.bring_to_back(blue)
        self.wait(0.4)
        self.play(m.FadeOut(*self.mobjects), run_time=0.6)
        self.add(green)
        self.wait(0.4)
        self.clear()
        self.play(m.FadeIn(red), run_time=0.6)


class OwnBackground(m.Scene):
    def construct(self):
        self.camera.background_color = "#402060"
        self.play(m.Write(m.Text("Purple").scale(2)), run_time=0.6)
        self.camera.background_color = m.DARK_BLUE
        self.wait(0.4)


class MovingView(m.MovingCameraScene):
    def construct(self):
        square = m.Square(fill_opacity=0.5).shift(RIGHT * 3)
        self.add(square, m.Text("far away").shift(LEFT * 3), m.ImageMobject(picture()).set(height=1).move_to(square))
        self.play(self.camera.frame.animate.move_to(square).set(width=6))
        self.play(self.camera.frame.animate.stretch(2, 1), run_time=0.6)


class Solid(m.ThreeDScene):
    def construct(self):
        self.set_camera_orientation(phi=1.1, theta=-0.8)
        self.add(m.Surface(lambda u, v: (u, v, u * v / 3), (-2, 2), (-2, 2), resolution=4), m.Cube().shift(UP * 3))
        self.add_fixed_in_frame_mobjects(m.Text("Saddle").to_corner(m.UL))
        self.move_camera(theta=0.3, zoom=1.2, frame_center=UP, run_time=0.6)
        self.begin_ambient_camera_rotation(0.5)
        self.wait(0.6)


class Magnified(m.ZoomedScene):
    def __init__(self, **scene):
        m.ZoomedScene.__init__(self, zoom_factor=0.3, zoomed_display_width=4, **scene)

    def construct(self):
        self.add(m.Star(fill_opacity=0.6, color=RED), m.Text("detail").shift(DOWN * 2))
        self.activate_zooming()
        self.play(self.zoomed_camera.frame.animate.shift(DOWN * 2))


class _Mirror(m.Camera):
    def capture_mobjects(self, mobjects, **options):
        super().capture_mobjects(mobjects, **options)
        self.pixel_array[:] = self.pixel_array[:, ::-1]


class OwnCamera(m.Scene):
    def __init__(self, **scene):
        super().__init__(camera_class=_Mirror, **scene)

    def construct(self):
        self.play(m.Square(4, fill_opacity=0.5, color=RED).animate.shift(RIGHT * 3))


class _Creep(m.Animation):
    def interpolate_mobject(self, alpha):
        self.mobject.shift(RIGHT * alpha).rotate(0.2)


class OwnAnimation(m.Scene):
    def update_mobjects(self, dt):
        super().update_mobjects(dt)
        self.mobjects[0].shift(DOWN * dt)

    def construct(self):
        self.play(_Creep(m.Square(3, fill_opacity=1)))
        self.play(m.Rotate(self.mobjects[0], PI / 3), run_time=0.6)


class OwnHabits(m.Scene):
    """Its own hooks, and names that a chapter uses too."""

    stage = 3

    def __init__(self):
        super().__init__()
        self.title = m.Text("Habits").to_edge(UP)

    def lesson(self):
        return m.Square(self.stage, fill_opacity=1)

    def setup(self):
        self.add(self.title)

    def play(self, *animations, **options):
        super().play(*animations, **{"run_time": 0.6, **options})

    def construct(self):
        self.next_section("first")
        self.play(m.Create(self.lesson()))
        self.next_section("skipped", skip_animations=True)
        self.play(self.title.animate.set_color(RED))
        self.next_section("last")

    def tear_down(self):
        super().tear_down()
        self.play(m.FadeOut(self.title))


SCENES = [it for it in list(vars().values()) if isinstance(it, type) and issubclass(it, m.Scene)]
