namespace StardewBench.TestHost;

/// <summary>Those of the game's events that wait on the test host's maps. Each plays once, as the farmer arrives.</summary>
internal sealed class FakeEvents
{
    private readonly List<(string Location, Func<World, bool> IsDue)> unseen = new()
    {
        // Marnie brings a pet.
        ("Farm", world => world is { DaysPlayed: >= 20, Time: <= 930, Weather: Weather.Sun }),
        // Marlon gives a sword.
        (Mines.Entrance, _ => true),
    };

    /// <summary>Whether one starts now.</summary>
    public bool Take(string location, World world) => unseen.RemoveAll(one => one.Location == location && one.IsDue(world)) > 0;
}
