"""Tiny wordnets of our own, in CFILT's layout and in Princeton's. Their ids are none of the core's."""

HINDI = """\
90001\tवस्तु,चीज़\tजो कुछ भी हो:"हर वस्तु का मोल है"\tnoun
90002\tगहना,ज़ेवर\tसजने की वस्तु:"दुल्हन ने गहना पहना"\tnoun
90003\tहार,माला\tगले में पहनने का गहना:"मोती का हार / सोने का हार"\tnoun
90004\tघटना\tजो घटे:"यह घटना कल की है"\tnoun
90005\tहार,पराजय\tखेल में पिछड़ने की घटना:"टीम की हार हुई"\tnoun
90006\tजीत,विजय\tखेल में आगे रहने की घटना:"टीम की जीत हुई"\tnoun
90007\tमोती\tसीप से मिलने वाला गहना:"मोती चमकता है"\tnoun
90008\tसोना,स्वर्ण\tपीली धातु की वस्तु:"सोने का गहना"\tnoun
90009\tसोना\tनींद में रहना:"बच्चा रात को सोता है"\tverb
90010\tटीम,दल\tखेल में साथ उतरने वाले लोग:"टीम मैदान में है"\tnoun
90011\tखेल\tजीत के लिए होड़ की घटना:"खेल शुरू हुआ"\tnoun
90012\tनींद\tरात का आराम:"नींद आ गई"\tnoun
90013\tहाथ_बँटाना\tसाथ काम करना:"उसने हाथ बँटाया"\tverb
90014\tदल,पंखुड़ी\tफूल की पत्ती जैसी वस्तु:"कमल का दल"\tnoun
"""
MARATHI = """\
90002\tदागिना\t\tnoun
90003\tहार,माळ\t\tnoun
90005\tपराभव,हार\t\tnoun
90006\tविजय\t\tnoun
90007\tमोती\t\tnoun
90010\tसंघ\t\tnoun
90011\tखेळ\t\tnoun
"""
FILES = {
    "synsets/all.hindi": HINDI,
    "synsets/all.marathi": MARATHI,
    "synset_relations/hypernymy.noun": "90002\t90001\n90003\t90002\n90007\t90002\n90008\t90001\n"
    "90014\t90001\n90005\t90004\n90006\t90004\n90011\t90004\n",
    "synset_relations/mero_component_object.noun": "90003\t90007\n",
    "ontology/nodes": "1\tTOP\tTop Level Node\n2\tमानवकृति (Artifact)\tARTFCT\n",
    "ontology/map": "90003\t2\n",
}
PRINCETON = {
    "data.noun": "  1 An indented licence.\n"
    "00000010 05 n 01 water_bird 0 000 | a bird that swims\n"
    '00000020 05 n 01 goose 0 001 @ 00000010 n 0000 | a bird that honks; "the geese flew south"\n'
    "00000030 18 n 02 fool 0 goose 1 000 | someone silly\n",
    "data.adj": "00000040 00 s 01 aloft(p) 0 000 | high in the air\n",
    "index.sense": "aloft%5:00:00:high:00 00000040 1 0\nfool%1:18:00:: 00000030 1 2\n"
    "goose%1:05:00:: 00000020 1 9\ngoose%1:18:01:: 00000030 2 0\nwater_bird%1:05:00:: 00000010 1 0\n",
    "noun.exc": "geese goose\n",
    "lexnames": "05\tnoun.animal\t1\n",
}


def write_tiny_wordnet(folder, changes=None):
    return write_files(folder, FILES | (changes or {}))


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder
