using Microsoft.Xna.Framework;
using StardewValley.Menus;

namespace StardewBench.Adapter;

/// <summary>
/// Takes over the game's update. Each frame goes to the engine, which runs the real update as often as it
/// likes: never while the model thinks, and many times a frame while it acts. Drawing goes on as usual.
/// </summary>
internal static class Loop
{
    /// <summary>The game's own step. Some rules count ticks and others milliseconds, so it is never stretched.</summary>
    private static readonly TimeSpan Step = TimeSpan.FromTicks(166_667);

    private static Engine? engine;
    private static TimeSpan total;
    private static bool ticking;

    public static void Install(Engine driver)
    {
        engine = driver;
        Names.SaveMenuUpdate.Before(SaveWithoutDrawing);
        Names.Update.Before(Frame);
    }

    /// <summary>One whole update, SMAPI's events included.</summary>
    public static void Tick()
    {
        ticking = true;
        try
        {
            total += Step;
            Names.Update.Call(GameRunner.instance, new GameTime(total, Step));
        }
        finally
        {
            ticking = false;
        }
    }

    private static bool Frame()
    {
        if (ticking) return true;
        GameRunner.instance.InactiveSleepTime = TimeSpan.Zero;
        engine?.Frame();
        return false;
    }

    /// <summary>The save waits for its menu to be drawn, which would make a night's ticks depend on the speed.</summary>
    private static void SaveWithoutDrawing(SaveGameMenu __instance) => __instance.hasDrawn = true;
}
