using Microsoft.Xna.Framework.Input;

namespace StardewBench.Adapter;

/// <summary>Replaces the keyboard, mouse and controller, so that neither the real ones nor the window's focus matter.</summary>
internal static class Controls
{
    public static Direction? Held { get; set; }

    public static bool ToolHeld { get; set; }

    /// <summary>Chests and the shipping bin open only for what the game takes to be a right click.</summary>
    public static bool RightClicking { get; set; }

    public static void Install()
    {
        Names.Keyboard.After(Keyboard);
        Names.Mouse.After(Mouse);
        Names.GamePad.After(GamePad);
        Names.PlatformActive.After(Always);
        Names.WindowActive.After(Always);
        Names.RightClick.After(RightClick);
        Names.TouchAction.Before(UnlessBed);
    }

    /// <summary>A save carries its player's key bindings and options.</summary>
    public static void UseDefaults()
    {
        Game1.options.setControlsToDefault();
        Game1.options.gamepadMode = Options.GamepadModes.ForceOff;
        Game1.options.gamepadControls = false;
        Game1.options.autoRun = true;
        Game1.player.setRunning(true);
    }

    private static void Keyboard(ref KeyboardState __result)
    {
        InputButton[]? buttons = Held switch
        {
            Direction.Up => Game1.options.moveUpButton,
            Direction.Right => Game1.options.moveRightButton,
            Direction.Down => Game1.options.moveDownButton,
            Direction.Left => Game1.options.moveLeftButton,
            _ => ToolHeld ? Game1.options.useToolButton : null,
        };
        __result = buttons is null ? default : new KeyboardState(buttons[0].key);
    }

    private static void Mouse(ref MouseState __result) => __result = default;

    private static void GamePad(ref GamePadState __result) => __result = default;

    private static void Always(ref bool __result) => __result = true;

    private static void RightClick(ref bool __result) => __result |= RightClicking;

    /// <summary>Stepping into bed would ask whether to sleep. The sleep action answers that itself.</summary>
    private static bool UnlessBed(string[] __0) => __0.FirstOrDefault() != "Sleep";
}
