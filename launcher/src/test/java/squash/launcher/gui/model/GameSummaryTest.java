package squash.launcher.gui.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import squash.launcher.console.Json;

class GameSummaryTest {
    private final GameSummary summary = new GameSummary();

    @Test
    void aSideOfTwoIsNamedTogetherAndANameIsNeverTakenForAResult() {
        join("Ann", "Bob", "Cat", "Game to x");
        String sides = "'event':'call','winner':'1','sides':[['0','2'],['1','3']],";

        hear(sides + "'score':{'0':4,'1':11,'2':4,'3':11},'games':{'0':0,'1':1,'2':0,'3':1},'remarks':['game']");
        hear(sides + "'score':{'0':0,'1':1,'2':0,'3':1},'games':{'0':0,'1':1,'2':0,'3':1},'remarks':[]");

        assertThat(summary.summary())
                .isEqualTo(
                        "Unfinished at Bob and Game to x 1, Ann and Cat 0. Games: Bob and Game to x 1, Ann and Cat 0");
    }

    @Test
    void aChampionOutlastsTheMatchThatEndsAfterIt() {
        join("Ann", "Bob");
        hear("'event':'walkover','winners':['1']");
        assertThat(summary.summary()).isEqualTo("Bob won by a walkover.");

        hear("'event':'entries','name':'cup'");
        hear("'event':'champion','name':'Ann'");
        hear("'event':'call','winner':'0','games':{'0':2,'1':0},'remarks':['game','match']");
        assertThat(summary.summary()).isEqualTo("Ann is the champion of cup.");
    }

    @Test
    void arcadeEndsWithItsLastScoreOrItsLastRound() {
        join("Ann", "Bob");
        hear("'event':'status','score':{'0':2,'1':7}");
        hear("'event':'call','winner':null,'why':'dead','remarks':[]");
        assertThat(summary.summary()).isEqualTo("Last score: Bob 7, Ann 2");

        hear("'event':'round','text':'Round 1 to Bob'");
        assertThat(summary.summary()).isEqualTo("Round 1 to Bob");
    }

    private void join(String... names) {
        for (int id = 0; id < names.length; id++) {
            hear("'event':'joined','role':'player','id':'" + id + "','name':'" + names[id] + "'");
        }
    }

    private void hear(String fields) {
        summary.hear(Json.parse("{" + fields.replace('\'', '"') + "}").orElseThrow());
    }
}
