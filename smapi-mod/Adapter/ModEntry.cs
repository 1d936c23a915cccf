using StardewModdingAPI;

namespace StardewBench.Adapter;

public sealed class ModEntry : Mod
{
    public override void Entry(IModHelper helper)
    {
        var launch = Launch.FromEnvironment();
        var game = new RealGame(Monitor, new Letters(helper), launch.ByOwner);
        Figures.Install(helper, game.Party);
        if (launch.ByOwner) Listen(helper, game, launch);
        else Drive(game, launch);
    }

    private void Drive(RealGame game, Launch launch)
    {
        launch.EndWithParent();
        if (launch.Saves is { } saves) PrivateData.Install(saves);
        Controls.Install();
        Mornings.Install();
        // The pipe opens last, so a mod whose patches failed never answers.
        Loop.Install(new Engine(game, launch));
        Monitor.Log($"The benchmark is driving this game through {launch.Pipe}.", LogLevel.Info);
    }

    /// <summary>A person's game keeps its own loop, controls and folders.</summary>
    private void Listen(IModHelper helper, RealGame game, Launch launch)
    {
        try
        {
            var engine = new Engine(game, launch);
            // The usual event stops during a night's save, when requests must still be answered.
            helper.Events.Specialized.UnvalidatedUpdateTicked += (_, _) =>
            {
                if (Context.ScreenId == 0) engine.Frame();
            };
            Monitor.Log($"A client can attach to this game at {launch.Pipe}.", LogLevel.Info);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or ArgumentException or System.Net.Sockets.SocketException)
        {
            Monitor.Log($"No client can attach to this game. {error.Message}", LogLevel.Warn);
        }
    }
}
