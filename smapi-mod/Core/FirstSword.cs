namespace StardewBench.Core;

/// <summary>Marlon's cutscene never plays in an episode, so its sword is handed over as the simulator does it.</summary>
internal sealed class FirstSword
{
    private const string RustySword = "(W)0";

    private bool armed;
    private bool atEntrance;

    /// <summary>Notes where the farmer is. One whom an edit puts in the mine has not entered it.</summary>
    public void Locate(IGame game) => atEntrance = game.Farmer.Location == Mines.Entrance;

    /// <summary>On the farmer's first entry. With a full bag, the sword waits for the next.</summary>
    public void Offer(IGame game)
    {
        bool wasThere = atEntrance;
        Locate(game);
        if (armed || wasThere || !atEntrance) return;
        IReadOnlyList<Item?> bag = game.Farmer.ReadBag();
        armed = bag.Any(item => item?.Kind == ItemKind.Weapon);
        if (armed || !bag.Contains(null)) return;
        game.Editor.Apply(new GiveEdit(RustySword, 1));
        armed = true;
    }
}
