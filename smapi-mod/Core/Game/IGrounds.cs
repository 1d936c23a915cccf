namespace StardewBench.Core;

/// <summary>Fruit trees, large obstacles, upgraded tools and professions. The core has checked the ground of each edit.</summary>
public interface IGrounds
{
    Dictionary<string, Profession> ReadProfessions();

    /// <summary>Gives the farmer's next use of a hoe or a can this power. The core has let the time pass.</summary>
    void Charge(int power);

    void Apply(OrchardEdit edit);
    void Apply(LandmarkEdit edit);
    void Apply(ProfessionEdit edit);
}
