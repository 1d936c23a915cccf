using StardewModdingAPI;

namespace StardewBench.Adapter;

public sealed class ModEntry : Mod
{
    public override void Entry(IModHelper helper)
    {
        if (Launch.FromEnvironment() is not { } launch) return;
        launch.EndWithParent();
        if (launch.Saves is { } saves) PrivateData.Install(saves);
        Controls.Install();
        Mornings.Install();
        // The pipe opens last, so a mod whose patches failed never answers.
        Loop.Install(new Engine(new RealGame(Monitor, new Letters(helper)), launch));
        Monitor.Log($"The benchmark is driving this game through {launch.Pipe}.", LogLevel.Info);
    }
}
